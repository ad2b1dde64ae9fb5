#!/usr/bin/env -S node --import tsx
// Stands in for VS Code's executable in `runTests` where there is no display. It takes the same arguments,
// runs the tests in code-server, prints their output and exits with their result.
import { parseArgs } from 'node:util';
import { launchBrowser, workbenchUrl } from './browser';
import { Cleanup } from './cleanup';
import { startServer } from './server';

/** Mocha times each test, so this much silence means that the extension host is stuck or gone. */
const SILENCE = 180_000;
/** The workbench reports its start through the same channel as the tests. */
const CHATTER = /connection token|Creating a socket|grace-time|builtin extensions|Service Worker/;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ strict: false });
  const flag = (name: string) => String(values[name]);
  const host = await startServer(flag('user-data-dir'), {}, new Cleanup());
  const page = await (await launchBrowser()).newPage();

  const watchdog = setTimeout(fail, SILENCE, `The editor was silent for ${SILENCE / 1000} s.`);
  page.on('crash', () => fail('The browser crashed.'));
  await page.exposeFunction('codeAutomationExit', (code: number) => process.exit(code));
  await page.exposeFunction('codeAutomationLog', (_type: string, args: unknown[]) => {
    if (CHATTER.test(String(args[0]))) return;
    watchdog.refresh();
    console.log(...args);
  });
  await page.goto(
    workbenchUrl(host, positionals[0], {
      extensionDevelopmentPath: flag('extensionDevelopmentPath'),
      extensionTestsPath: flag('extensionTestsPath'),
    }),
  );
}

function fail(reason: unknown): never {
  console.error(reason);
  process.exit(1);
}

main().catch(fail);
