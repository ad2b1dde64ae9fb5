import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openWorkbench, until, type Workbench } from '../test/support/editor';
import { figure, median, squared, table } from './measure';
import { SHAPES } from './shapes';
import { bundle, ROOT } from './workspace';

const SIDES = [21, 201, 1001, 2001];
const HELD = ['perfect', 'empty', 'blocked', 'row', 'column'] as const;
const FOLDER = join(ROOT, '.cache', 'bench', 'extension');

/** A copy of the extension with the probe round it, and with more keys. */
export function installProbe(keys: object[]) {
  mkdirSync(FOLDER, { recursive: true });
  for (const name of ['dist', 'media', 'syntaxes', 'language-configuration.json', 'package.nls.json']) {
    cpSync(join(ROOT, name), join(FOLDER, name), { recursive: true });
  }
  cpSync(bundle('probe'), join(FOLDER, 'probe.js'));
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  manifest.contributes.keybindings.push(...keys);
  writeFileSync(
    join(FOLDER, 'package.json'),
    JSON.stringify({ ...manifest, main: './probe.js', browser: undefined }),
  );
  return FOLDER;
}

/** Runs in the page: from the next key to the frame after the cells of a colour have changed, in milliseconds. */
function watchPaint(colour: string) {
  const root = document.querySelector('.editor-instance .monaco-editor') as HTMLElement;
  const probe = root.appendChild(document.createElement('div'));
  probe.style.backgroundColor = `var(--vscode-maze-${colour}Background)`;
  const wanted = getComputedStyle(probe).backgroundColor;
  const isWanted = new Map<string, boolean>();
  const area = () => {
    let found = 0;
    for (const patch of root.querySelectorAll<HTMLElement>('.view-overlays .cdr')) {
      if (!isWanted.has(patch.className))
        isWanted.set(patch.className, getComputedStyle(patch).backgroundColor === wanted);
      if (isWanted.get(patch.className)) found += parseFloat(patch.style.width);
    }
    return found;
  };
  const before = area();
  const elapsed = new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error(`No ${colour} was painted.`)), 30_000);
    let began = 0;
    const look = () =>
      ![0, before].includes(area())
        ? setTimeout(() => resolve(performance.now() - began))
        : requestAnimationFrame(look);
    const onKey = ({ key, timeStamp }: KeyboardEvent) => {
      if (['Control', 'Meta', 'Alt'].includes(key)) return;
      removeEventListener('keydown', onKey, true);
      began = timeStamp;
      requestAnimationFrame(look);
    };
    addEventListener('keydown', onKey, true);
  });
  return { elapsed };
}

/** Lets the editor finish what it does when idle, as it would while a person looks. */
async function rest({ page }: Workbench) {
  await page.waitForTimeout(1500);
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
}

async function paintTime(workbench: Workbench, key: string, colour: string) {
  await rest(workbench);
  const watch = await workbench.page.evaluateHandle(watchPaint, colour);
  await workbench.page.keyboard.press(key);
  return watch.evaluate(({ elapsed }) => elapsed);
}

async function report({ page }: Workbench): Promise<{ activation: number; blocked: number; mb: number }> {
  const file = join(FOLDER, 'report.json');
  rmSync(file, { force: true });
  await page.keyboard.press('F6');
  return JSON.parse(await until('the report', async () => existsSync(file) && readFileSync(file, 'utf8')));
}

async function painting(workbench: Workbench) {
  const row = table('The editor, in milliseconds', [
    'Maze',
    'Solve to paint',
    'Keystroke to paint',
    'Whole document decorated',
    'Ratio',
  ]);
  for (const side of SIDES) {
    await workbench.open(`perfect-${side}.maze`);
    const [solves, edits] = [[], []] as number[][];
    for (let round = 0; round < 5; round++) {
      solves.push(await paintTime(workbench, 'ControlOrMeta+Enter', 'path'));
      await workbench.command('Maze: Clear Solution');
    }
    await workbench.command('Maze: Solve');
    await workbench.goTo(3, 3);
    for (let round = 0; round < 5; round++) edits.push(await paintTime(workbench, 'Alt+Enter', 'wall'));
    await workbench.command('File: Revert File');
    await workbench.command('View: Close Editor');

    let whole;
    if (side < 2000) {
      await workbench.open(`plain-${side}.txt`);
      whole = await paintTime(workbench, 'F7', 'path');
      await workbench.command('View: Close Editor');
    }
    row(
      squared(side),
      median(solves),
      median(edits),
      whole ?? 'not tried',
      whole ? whole / median(solves) : '',
    );
  }
}

async function blocking(workbench: Workbench) {
  const row = table(`The longest that the extension host was blocked at ${squared(2001)}, in milliseconds`, [
    'Action',
    ...HELD,
  ]);
  const { page } = workbench;
  const idle = async () => {
    await rest(workbench);
    await page
      .locator('.statusbar .codicon-sync, .notification-toast .monaco-progress-container.active')
      .first()
      .waitFor({ state: 'hidden', timeout: 60_000 });
  };
  const actions: Record<string, (name: string) => Promise<unknown>> = {
    Open: (name) => workbench.open(name),
    Solve: () => workbench.command('Maze: Solve'),
    Typing: (name) =>
      workbench
        .goTo(name.startsWith('row') ? 1 : 3, name.startsWith('column') ? 1 : 4)
        .then(() => page.keyboard.type('####', { delay: 80 }))
        .then(async () => {
          for (let left = 4; left > 0; left--) await page.keyboard.press('Backspace');
        }),
    'Toggle Wall': () => page.keyboard.press('Alt+Enter'),
    Analyze: () => workbench.command('Maze: Analyze'),
    Compare: () => workbench.command('Maze: Compare All Methods'),
    Preview: () => workbench.command('Maze: Open Preview'),
    Replay: () => workbench.command('Maze: Replay'),
    Race: () => page.keyboard.press('F9'),
  };
  const results = new Map(Object.keys(actions).map((name) => [name, [] as number[]]));
  const memory = [];
  // The probe comes to life with the first maze.
  await workbench.open('perfect-21.maze');
  await idle();
  for (const shape of HELD) {
    const before = await report(workbench);
    let open = before;
    for (const [name, act] of Object.entries(actions)) {
      await act(`${shape}-2001.maze`);
      await idle();
      open = await report(workbench);
      results.get(name)?.push(open.blocked);
    }
    await workbench.command('View: Focus First Editor Group');
    await workbench.command('File: Revert File');
    await workbench.command('View: Close All Editors');
    await idle();
    memory.push([before, open, await report(workbench)].map(({ mb }) => figure(mb)).join(', '));
  }
  for (const [name, times] of results) row(name, ...times);
  console.log(
    `\nThe host's memory in MB before opening each, at the end, and after closing it: ${memory.join('; ')}.`,
  );
}

export async function editor(part?: string) {
  installProbe([
    { command: 'probe.whole', key: 'f7' },
    { command: 'probe.report', key: 'f6' },
    { command: 'maze.race', key: 'f9', args: ['backtrack', 'bfs'] },
  ]);
  const files = Object.fromEntries([
    ...SIDES.flatMap((side) =>
      [`perfect-${side}.maze`, `plain-${side}.txt`].map((name) => [name, SHAPES.perfect(side)]),
    ),
    ...HELD.map((shape) => [`${shape}-2001.maze`, SHAPES[shape](2001)]),
  ]);
  const workbench = await openWorkbench({ files, extension: FOLDER, viewport: { width: 1280, height: 860 } });
  try {
    if (part !== 'holds') await painting(workbench);
    if (part !== 'paint') await blocking(workbench);
    console.log(
      `\nActivation, with the loading of the bundle: ${figure((await report(workbench)).activation)} ms.`,
    );
  } finally {
    await workbench.close();
  }
}
