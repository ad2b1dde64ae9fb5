import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Frame, Locator, Page } from 'playwright-core';
import { until } from './eventually';
import { type Settings, writeSettings } from './profile';

/** A running editor, driven as a person would drive it. */
export class Workbench {
  private revision = 0;
  private theme: { name?: unknown; cssClass?: string } = {};

  constructor(
    readonly page: Page,
    /** The open folder, on disk. */
    readonly folder: string,
    private readonly userData: string,
    private readonly host: 'server' | 'web' | 'desktop',
    readonly close: () => Promise<void>,
  ) {}

  /** Opens a text file of the folder, and waits until its editor has the focus. */
  async open(fileName: string): Promise<void> {
    const name = basename(fileName);
    await this.pick(join(this.folder, fileName), name);
    const editor = this.page.locator(`.editor-instance[aria-label^=${JSON.stringify(name)}]`);
    await editor.locator('.monaco-editor.focused .view-line').first().waitFor({ state: 'attached' });
  }

  /** Starts the palette's entry with exactly this title, such as `Maze: Solve`. Does not wait for its end. */
  command(title: string): Promise<void> {
    return this.pick(`>${title}`, title);
  }

  /** Puts the cursor at a line and a column, both counted from 1. */
  async goTo(line: number, column: number): Promise<void> {
    const rows = await this.type(`:${line}:${column}`);
    await rows.filter({ hasText: `line ${line}` }).waitFor();
    await this.page.keyboard.press('Enter');
    await rows.waitFor({ state: 'hidden' });
  }

  /** Changes user settings, and waits until the workbench has read them and drawn their theme. */
  async setSettings(settings: Settings): Promise<void> {
    // The title is the one setting whose arrival can always be seen. Zero-width spaces count the changes.
    const title = `Maze Lab${'\u200b'.repeat(++this.revision)}`;
    // code-server does not watch the user's file, but it watches the machine's, which overrides it.
    const scope = this.host === 'desktop' ? 'User' : 'Machine';
    writeSettings(this.userData, scope, { ...settings, 'window.title': title });
    await until('the settings to apply', async () => (await this.page.title()).includes(title));

    const name = settings['workbench.colorTheme'];
    if (!name || name === this.theme.name) return;
    const cssClass = await until(`the theme "${name}"`, async () => {
      // A theme loads later, and then names its file in a class.
      const classes = await this.page.locator('div.monaco-workbench').first().getAttribute('class');
      const loaded = classes?.match(/\S+-json\b/)?.[0];
      return loaded !== this.theme.cssClass && loaded;
    });
    this.theme = { name, cssClass };
  }

  /** The content of the webview that has this title, or that holds an element matching this selector. */
  webview(titleOrSelector: string): Promise<Frame> {
    const matches = async (frame: Frame) => {
      const element = await frame.frameElement();
      if ((await element.getAttribute('id')) !== 'active-frame') return false;
      if ((await element.getAttribute('title')) === titleOrSelector) return true;
      return (await frame.locator(titleOrSelector).count()) > 0;
    };
    return until(`the webview "${titleOrSelector}"`, async () => {
      // Frames come and go while a webview loads, and a title need not be a valid selector.
      for (const frame of this.page.frames()) if (await matches(frame).catch(() => false)) return frame;
      return undefined;
    });
  }

  /** The log of the extension's host: activations, and errors that the extension did not catch. */
  async hostLog(): Promise<string> {
    if (this.host === 'web') {
      // What the worker does not catch goes to the page instead of its log.
      const errors = (await this.page.pageErrors()).map((error) => `[error] ${error.stack || error}\n`);
      return (await this.page.evaluate(readWorkerLog)) + errors.join('');
    }
    const logs = join(this.userData, 'logs');
    return readdirSync(logs, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('exthost.log'))
      .map((file) => readFileSync(join(logs, file), 'utf8'))
      .join('');
  }

  /** Types into a fresh quick input, and gives its rows. */
  private async type(text: string): Promise<Locator> {
    const input = this.page.locator('.quick-input-box input:focus');
    await until('the palette', async () => {
      await this.page.keyboard.press('F1');
      return succeeds(input.fill(text, { timeout: 2000 }));
    });
    return this.page.locator('.quick-input-list .monaco-list-row');
  }

  private async pick(text: string, label: string): Promise<void> {
    const exactly = new RegExp(`^${label.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}$`);
    const name = this.page.locator('.label-name', { hasText: exactly });
    // An open list never gains the entries of an extension that is still loading, so it is asked again.
    await until(`the entry "${label}"`, async () => {
      const row = (await this.type(text)).filter({ has: name }).first();
      if (await succeeds(row.waitFor({ timeout: 2000 }))) {
        // A real click would leave the pointer over the editor, and bring up hovers.
        await row.dispatchEvent('click');
        return true;
      }
      await this.page.keyboard.press('Escape');
      return false;
    });
  }
}

function succeeds(action: Promise<unknown>): Promise<boolean> {
  return action.then(
    () => true,
    () => false,
  );
}

/** Runs in the page: the web worker's host logs to the browser's database, not to the server's disk. */
async function readWorkerLog(): Promise<string> {
  const result = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await result(indexedDB.open('vscode-web-db'));
  const store = database.transaction('vscode-logs-store').objectStore('vscode-logs-store');
  const [files, contents] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  database.close();
  return contents
    .filter((_, index) => String(files[index]).endsWith('workerexthost.log'))
    .map((bytes) => new TextDecoder().decode(bytes))
    .join('');
}
