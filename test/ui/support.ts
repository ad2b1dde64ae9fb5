import assert from 'node:assert/strict';
import type { Frame, Page } from 'playwright-core';
import { eventually, openWorkbench, type Workbench, type WorkbenchOptions } from '../support/editor';
import { orSkip } from '../support/skip';

/** One editor for a suite. Each test begins with no file open, and must leave no error in the host's log. */
export function useWorkbench(options: WorkbenchOptions | (() => WorkbenchOptions)): Ui {
  const ui = new Ui();
  before(async function () {
    // The first suite may have an editor and a browser to download.
    this.timeout(900_000);
    const given = typeof options === 'function' ? options() : options;
    const tests = `the UI tests in ${given.desktop ? 'desktop VS Code' : 'code-server'}`;
    ui.workbench = await orSkip(this, tests, () => openWorkbench(given));
  });
  afterEach(async function () {
    // A picture tells why a test failed far sooner than its message does.
    if (this.currentTest?.isFailed())
      await ui.page.screenshot({ path: `.cache/failed/${this.currentTest.title.replace(/\W+/g, '-')}.png` });
    await ui.closeAll();
  });
  after(async () => {
    if (!ui.workbench) return;
    const log = await ui.workbench.hostLog().finally(ui.workbench.close);
    assert.match(log, /maze-lab/);
    // The empty language pack has nothing for the built-in extensions, and each says so.
    assert.doesNotMatch(log, /\[error\](?! No bundle location found for extension vscode\.)/);
  });
  return ui;
}

/** What a person sees of the extension in the workbench. */
export class Ui {
  workbench!: Workbench;

  get page(): Page {
    return this.workbench.page;
  }

  /** Opens a maze, and waits until the extension has read it. */
  async open(name: string): Promise<void> {
    await this.workbench.open(name);
    await this.expectStatus(/./, 'reading');
  }

  command(title: string): Promise<void> {
    return this.workbench.command(title);
  }

  /** With `MAZE_SHOTS` set, keeps a picture of the window in that folder, for a person to look at. */
  async shot(name: string): Promise<void> {
    if (process.env.MAZE_SHOTS) await this.page.screenshot({ path: `${process.env.MAZE_SHOTS}/${name}.png` });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Chooses from the list that a command has opened. */
  async choose(label: string): Promise<void> {
    const name = this.page.locator('.label-name').getByText(label, { exact: true });
    await this.page
      .locator('.quick-input-list .monaco-list-row')
      .filter({ has: name, visible: true })
      .first()
      .dispatchEvent('click');
  }

  /** Chooses a setting from a list, and types its value. */
  async answer(label: string, value: string): Promise<void> {
    await this.choose(label);
    await this.expectText('.quick-input-message', /./);
    await this.page.locator('.quick-input-box input').fill(value);
    await this.press('Enter');
  }

  async selectSolver(id: string): Promise<void> {
    await this.command('Maze: Switch Solver');
    await this.page.getByPlaceholder('Select a solver').fill(id);
    await this.choose(id);
  }

  expectText(selector: string, expected: RegExp, within: Page | Frame = this.page): Promise<void> {
    const texts = () => within.locator(selector).filter({ visible: true }).allTextContents();
    return eventually(async () => (await texts()).join('\n').replaceAll('\u00a0', ' ').trim(), expected);
  }

  expectStatus(expected: RegExp, item: 'result' | 'reading' = 'result'): Promise<void> {
    return this.expectText(`.statusbar-item[id$="maze-lab.${item}"]`, expected);
  }

  expectNotice(expected: RegExp): Promise<void> {
    return this.expectText('.notification-list-item-message', expected);
  }

  async expectHover(line: number, column: number, expected: RegExp): Promise<void> {
    await this.workbench.goTo(line, column);
    await this.command('Show or Focus Hover');
    await this.expectText('.monaco-hover', expected);
    await this.press('Escape');
  }

  async closeAll(): Promise<void> {
    const tabs = this.page.locator('.tabs-container .tab');
    await this.press('Escape');
    for (let count; (count = await tabs.count()) > 0;) {
      await this.command('View: Revert and Close Editor');
      await eventually(async () => (await tabs.count()) < count, true);
    }
    await this.expectStatus(/^$/);
  }
}
