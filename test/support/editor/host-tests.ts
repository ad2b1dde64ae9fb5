import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launchBrowser, workbenchUrl } from './browser';
import type { Cleanup } from './cleanup';
import { desktopArgs } from './desktop';
import { ensureDesktop } from './install';
import { ENVIRONMENT } from './profile';
import { startServer } from './server';

// Each function runs a module of tests in an editor's extension host, prints its output and gives its exit code.

export interface HostTests {
  folder: string;
  userData: string;
  extensionDevelopmentPath: string;
  extensionTestsPath: string;
}

/** Mocha times each test, so this much silence means that the extension host is stuck or gone. */
const SILENCE = 180_000;
/** The workbench reports its start through the same channel as the tests. */
const CHATTER = /connection token|Creating a socket|grace-time|builtin extensions|Service Worker/;

/** `runTests` of `@vscode/test-electron` does the same, but on Windows it splits paths at their spaces. */
export async function testOnDesktop(tests: HostTests, cleanup: Cleanup): Promise<number> {
  const args = [
    `--extensionTestsPath=${tests.extensionTestsPath}`,
    ...desktopArgs(tests.folder, tests.userData, tests.extensionDevelopmentPath),
  ];
  const editor = spawn(await ensureDesktop(), args, { env: ENVIRONMENT });
  cleanup.add(() => editor.kill());
  editor.stdout.pipe(process.stdout);
  editor.stderr.pipe(process.stderr);
  return (await once(editor, 'exit'))[0] ?? 1;
}

export async function testInCodeServer(tests: HostTests, cleanup: Cleanup): Promise<number> {
  const { folder, userData, ...paths } = tests;
  const host = await startServer(userData, {}, cleanup);
  const page = await (await launchBrowser()).newPage();
  return new Promise((resolve, reject) => {
    const watchdog = setTimeout(reject, SILENCE, `The editor was silent for ${SILENCE / 1000} s.`);
    const log = (_type: string, args: unknown[]) => {
      if (CHATTER.test(String(args[0]))) return;
      watchdog.refresh();
      console.log(...args);
    };
    page.on('crash', () => reject('The browser crashed.'));
    Promise.all([
      page.exposeFunction('codeAutomationExit', resolve),
      page.exposeFunction('codeAutomationLog', log),
    ])
      .then(() => page.goto(workbenchUrl(host, folder, paths)))
      .catch(reject);
  });
}
