import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { ensureChromium, OFFLINE } from './install';

/** Headless Chromium that can reach loopback only. Playwright ends it when the process exits. */
export async function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: await ensureChromium(), args: OFFLINE });
}

/** The address that opens `folder`. `paths` are what desktop VS Code takes as flags of the same names. */
export function workbenchUrl(
  host: string,
  folder: string,
  paths: { extensionDevelopmentPath?: string; extensionTestsPath?: string },
): string {
  const uris = Object.entries(paths)
    .filter(([, path]) => path)
    .map(([name, path]) => [name, `vscode-remote://${host}${pathToFileURL(path).pathname}`]);
  const payload = JSON.stringify([...uris, ['skipWelcome', 'true']]);
  return `http://${host}/?${new URLSearchParams({ folder, payload })}`;
}
