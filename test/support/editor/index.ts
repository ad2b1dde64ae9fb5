import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { _electron, type Page, type ViewportSize } from 'playwright-core';
import { launchBrowser, workbenchUrl } from './browser';
import { Cleanup } from './cleanup';
import { desktopArgs } from './desktop';
import { ensureDesktop } from './install';
import { ENVIRONMENT, QUIET, type Settings, write, writeSettings } from './profile';
import { type ServerOptions, startServer } from './server';
import { Workbench } from './workbench';

export { eventually, until } from './eventually';
export type { Workbench };

export interface WorkbenchOptions extends ServerOptions {
  /** The content of the open folder, by relative path. */
  files?: Record<string, string | Uint8Array>;
  settings?: Settings;
  /** The folder of the extension under development: this repository, unless `vsix` is given. */
  extension?: string;
  /** Runs the extension under development in the web worker's host, as a browser-only editor would. */
  web?: boolean;
  /** Runs this repository in desktop VS Code, and not in code-server. Only `files` and `settings` go with it. */
  desktop?: boolean;
  viewport?: ViewportSize;
}

const ROOT = resolve(__dirname, '../../..');

/** tsx wraps named functions in `__name`, those that are sent to the page too. */
const DEFINE_NAME = 'void (globalThis.__name = (value) => value)';

/** Starts a clean editor on a new folder. The caller closes it. */
export async function openWorkbench(options: WorkbenchOptions = {}): Promise<Workbench> {
  const { files = {}, web = false, desktop = false, viewport = { width: 1280, height: 800 } } = options;
  if (web && options.vsix) throw new Error('`web` changes the manifest, so it cannot go with `vsix`.');

  const cleanup = new Cleanup();
  const home = cleanup.temporaryFolder();
  const [folder, userData] = [join(home, 'mazes'), join(home, 'data')];
  let application: { close(): Promise<void> } | undefined;
  const close = () => Promise.resolve(application?.close()).finally(cleanup.run);

  async function onDesktop(): Promise<Page> {
    const args = desktopArgs(folder, userData, ROOT);
    const editor = await _electron.launch({ executablePath: await ensureDesktop(), args, env: ENVIRONMENT });
    application = editor;
    const page = await editor.firstWindow();
    await page.locator('.explorer-folders-view').waitFor({ state: 'attached' });
    await page.evaluate(DEFINE_NAME);
    return page;
  }

  async function inBrowser(): Promise<Page> {
    let extension = options.extension ?? (options.vsix ? undefined : ROOT);
    if (web && extension) extension = withoutMain(extension, join(home, 'extension'));
    const host = await startServer(userData, options, cleanup);
    const browser = await launchBrowser();
    application = browser;
    const page = await browser.newPage({ viewport, permissions: ['clipboard-read', 'clipboard-write'] });
    await page.addInitScript(DEFINE_NAME);
    await page.goto(workbenchUrl(host, folder, { extensionDevelopmentPath: extension }));
    await page.locator('.explorer-folders-view').waitFor({ state: 'attached' });
    // Only a browser shows the keyboard's layout, and no setting hides it.
    await page.addStyleTag({
      content: '[id="status.workbench.keyboardLayout"] { display: none !important }',
    });
    return page;
  }

  try {
    mkdirSync(folder);
    for (const [name, content] of Object.entries(files)) write(join(folder, name), content);
    const settings = { ...QUIET, ...options.settings };
    writeSettings(userData, 'User', settings);

    const page = await (desktop ? onDesktop() : inBrowser());
    const workbench = new Workbench(
      page,
      folder,
      userData,
      desktop ? 'desktop' : web ? 'web' : 'server',
      close,
    );
    // Changes nothing, but returns only when the settings and the theme are in effect.
    await workbench.setSettings({ 'workbench.colorTheme': settings['workbench.colorTheme'] });
    return workbench;
  } catch (error) {
    await close();
    throw error;
  }
}

/** Given both `main` and `browser`, code-server runs `main`. */
function withoutMain(extension: string, copy: string): string {
  const manifest = JSON.parse(readFileSync(join(extension, 'package.json'), 'utf8'));
  write(join(copy, 'package.json'), JSON.stringify({ ...manifest, main: undefined }));
  for (const name of readdirSync(extension)) {
    if (name !== 'package.json') symlinkSync(resolve(extension, name), join(copy, name));
  }
  return copy;
}
