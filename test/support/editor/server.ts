import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { delimiter, dirname, join, resolve } from 'node:path';
import { run } from '../tools';
import type { Cleanup } from './cleanup';
import { ensureCodeServer } from './install';
import { ENVIRONMENT, writeLanguagePack } from './profile';

export interface ServerOptions {
  /** A VSIX to install first. */
  vsix?: string;
  /** Opens folders in restricted mode. */
  untrusted?: boolean;
  /** The display language, such as `zh-cn`. Only extensions are translated. */
  locale?: string;
}

/** Starts code-server on a free loopback port, and gives its `host:port`. It writes only to `userData`. */
export async function startServer(
  userData: string,
  options: ServerOptions,
  cleanup: Cleanup,
): Promise<string> {
  const { root, node } = await ensureCodeServer();
  // The package's own `code-server` script splits arguments at spaces.
  const args = [
    join(root, 'out/node/entry.js'),
    `--user-data-dir=${userData}`,
    `--extensions-dir=${join(userData, 'extensions')}`,
  ];
  const env = {
    ...ENVIRONMENT,
    PATH: dirname(node) + delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: '{}',
    TMPDIR: userData,
    XDG_CONFIG_HOME: userData,
    XDG_DATA_HOME: userData,
  };

  if (options.vsix) run(node, [...args, `--install-extension=${resolve(options.vsix)}`], { env });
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
