import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { delimiter, join, resolve } from 'node:path';
import type { Cleanup } from './cleanup';
import { ensureCodeServer, run } from './install';
import { writeLanguagePack } from './profile';

export interface ServerOptions {
  /** A VSIX to install first. */
  vsix?: string;
  /** Opens folders in restricted mode. */
  untrusted?: boolean;
  /** The display language, such as `zh-cn`. Only extensions are translated. */
  locale?: string;
}

/** These would move the server to another port, or tie it to the editor whose terminal runs the tests. */
const INHERITED_BY_MISTAKE = /^(PORT$|VSCODE_|CODE_SERVER_)/;

/** Starts code-server on a free loopback port, and gives its `host:port`. It writes only to `userData`. */
export function startServer(userData: string, options: ServerOptions, cleanup: Cleanup): Promise<string> {
  const prefix = ensureCodeServer();
  // The package's own `code-server` script splits arguments at spaces.
  const node = join(prefix, 'bin', 'node');
  const args = [
    join(prefix, 'share/code-server/out/node/entry.js'),
    `--user-data-dir=${userData}`,
    `--extensions-dir=${join(userData, 'extensions')}`,
  ];
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED_BY_MISTAKE.test(name))),
    PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: '{}',
    TMPDIR: userData,
    XDG_CONFIG_HOME: userData,
    XDG_DATA_HOME: userData,
  };

  if (options.vsix) run(node, [...args, `--install-extension=${resolve(options.vsix)}`], env);
  if (options.locale) {
    writeLanguagePack(userData, options.locale);
    args.push(`--locale=${options.locale}`);
  }
  if (!options.untrusted) args.push('--disable-workspace-trust');
  args.push('--auth=none', '--bind-addr=127.0.0.1:0', '--disable-telemetry', '--disable-update-check');

  // In a process group of its own, so that one signal ends the extension host and the watchers too.
  const server = spawn(node, args, { env, detached: true });
  cleanup.add(() => killGroup(server));
  return address(server);
}

function address(server: ChildProcessWithoutNullStreams): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    const fail = (why: string) => reject(new Error(`code-server ${why}:\n${output}`));
    const read = (chunk: Buffer) => {
      output += chunk;
      const match = /listening on http:\/\/([\d.:]+)\//.exec(output);
      if (match) resolve(match[1]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('error', reject).on('close', () => fail('ended'));
    setTimeout(fail, 60_000, 'did not start in a minute').unref();
  });
}

function killGroup({ pid }: ChildProcessWithoutNullStreams): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
