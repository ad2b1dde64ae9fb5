import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Missing } from './skip';
import { fromConda, installer, onPath } from './tools';

const ADVICE = 'Install it as Microsoft describes, or put micromamba on the PATH.';

export const ensurePowerShell = installer('PowerShell', ADVICE, async () => {
  const found = onPath('pwsh') ?? onPath('powershell');
  if (found) return found;
  if (!onPath('micromamba')) throw new Missing(`pwsh is not on the PATH. ${ADVICE}`);
  return join(await fromConda('powershell', '7'), 'bin/pwsh');
});

export const literal = (text: string) => `'${text.replace(/['‘’‚‛]/g, '$&$&')}'`;

/**
 * Defines a command for a Node program as npm does on Windows. That is a script, so PowerShell reads the arguments as
 * values of its own before the program gets them.
 */
export function scriptFor(name: string, program: string): string {
  const call = `& ${literal(process.execPath)} ${literal(program)} $args`;
  return `function ${name} { if ($MyInvocation.ExpectingInput) { $input | ${call} } else { ${call} } }`;
}

/** Runs lines in `cwd`, from a script that is written to `folder`. */
export function runLines(powerShell: string, lines: string[], folder: string, cwd = folder) {
  const script = join(folder, 'lines.ps1');
  // Without the mark, Windows PowerShell would read it in the system's code page.
  writeFileSync(script, `\ufeff${lines.join('\n')}\n`);
  const args = ['-NoProfile', '-NonInteractive', '-ExecutionPolicy', 'Bypass', '-File', script];
  const env = { ...process.env, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
  const { stdout, stderr } = spawnSync(powerShell, args, { cwd, env, encoding: 'utf8' });
  return { stdout: stdout.replaceAll('\r\n', '\n'), stderr };
}
