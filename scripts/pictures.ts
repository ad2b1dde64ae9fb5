import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { checkRoute } from '../src/core/analyze/route/check';
import { truthOf } from '../src/core/analyze/truth';
import { read } from '../src/core/read/read';
import { pictureOf } from '../src/core/render/picture';
import { svgOf } from '../src/core/render/svg';
import { routeScene, runScene, sceneOf } from '../src/core/render/views';
import { solve } from '../src/core/solve/solve';
import { SOLVER_IDS, type SolverId } from '../src/core/solve/solvers';
import { finish } from '../src/core/task';
import { openWorkbench, type Workbench } from '../test/support/editor';

// Makes every picture in the docs and the walkthrough with the product itself. The animation needs ImageMagick.

const example = (name: string) => readFileSync(join('examples', name), 'utf8');
const first = example('first.maze');
const blocked = first.replace(/ (#\n.*E#)/, '#$1');

function exportSvg(file: string, text: string, solver?: SolverId) {
  const { drawing, maze } = finish(read(text));
  if (!drawing || !maze) throw new Error(`${file} has no maze.`);
  const run = solver && finish(solve(maze, { solver, seed: 1 }));
  const scene = run ? runScene(drawing, run, finish(truthOf(maze)).blockage) : sceneOf(drawing);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, finish(svgOf(finish(pictureOf(scene)), solver ?? 'A maze')));
}

function exportRoute(file: string, text: string, route: string) {
  const reading = finish(read(text));
  const verdict = reading.maze && finish(checkRoute(route, reading.maze, reading));
  if (!reading.drawing || typeof verdict !== 'object') throw new Error(`${file} has no route.`);
  writeFileSync(
    file,
    finish(svgOf(finish(pictureOf(routeScene(reading.drawing, verdict, true))), 'Two routes')),
  );
}

async function animate({ page }: Workbench, file: string) {
  const folder = mkdtempSync(join(tmpdir(), 'maze-frames-'));
  const status = page.locator('.statusbar-item', { hasText: ': step ' });
  const steps = Number(/ of (\d+)/.exec(await status.innerText())?.[1]);
  const frames = [];
  for (let step = 0; step < steps;) {
    for (let left = 3; left > 0 && step < steps; left--, step++) await page.keyboard.press('.');
    await status.filter({ hasText: `step ${step} of` }).waitFor();
    await page.waitForTimeout(200);
    frames.push(join(folder, `${step}.png`));
    await page.screenshot({ path: frames.at(-1) });
  }
  execFileSync('convert', [
    '-delay',
    '14',
    ...frames,
    '-delay',
    '250',
    ...frames.slice(-1),
    '+dither',
    '-layers',
    'Optimize',
    file,
  ]);
  rmSync(folder, { recursive: true });
}

async function screenshots() {
  const settings = {
    'editor.renderLineHighlight': 'none',
    'editor.cursorBlinking': 'solid',
    'workbench.activityBar.location': 'hidden',
  };
  const files = {
    'first.maze': first,
    'blocked.maze': blocked,
    'island.maze': example('island.maze'),
    'room.maze': example('room.maze'),
    'solver.py': example('solver.py'),
  };
  const workbench = await openWorkbench({ files, settings, viewport: { width: 1180, height: 500 } });
  const { page } = workbench;
  const shoot = async (name: string) => {
    await page.waitForTimeout(1500);
    await page.screenshot({ path: `docs/images/${name}.png` });
  };
  const showOnly = async (file: string, ...commands: string[]) => {
    await page.keyboard.press('Escape');
    await workbench.command('View: Close All Editors');
    await workbench.open(file);
    for (const command of commands) await workbench.command(command);
  };
  try {
    await showOnly('first.maze', 'Maze: Open Preview');
    await workbench.webview('body[data-maze]');
    await workbench.command('Maze: Replay');
    await page.locator('.sidebar', { hasText: /stack/i }).waitFor();
    await page.keyboard.press('Home');
    await page.keyboard.press('Control+b');
    await animate(workbench, 'docs/images/replay.gif');

    await showOnly('first.maze', 'Maze: Solve', 'Maze: Compare All Methods');
    await workbench.goTo(7, 7);
    await workbench.command('Show or Focus Hover');
    await shoot('editor');

    await showOnly('room.maze');
    await workbench.open('solver.py');
    await workbench.command('Maze: Test My Program');
    await page.locator('.quick-input-message', { hasText: 'runs your program' }).waitFor();
    await page.keyboard.press('Enter');
    await page.locator('.notification-list-item', { hasText: 'smallest' }).waitFor({ timeout: 60_000 });
    await page.locator('.test-explorer .monaco-tl-twistie').first().click();
    await shoot('program');
    await workbench.command('View: Revert and Close Editor');
    await workbench.command('Notifications: Clear All Notifications');
    await workbench.command('View: Close Primary Side Bar');

    await workbench.setSettings({ 'workbench.colorTheme': 'Default Light Modern' });
    await showOnly('blocked.maze', 'Maze: Solve', 'Maze: Analyze');
    await shoot('no-solution');
  } finally {
    await workbench.close();
  }
}

for (const solver of SOLVER_IDS)
  exportSvg(`docs/images/solvers/${solver}.svg`, example('island.maze'), solver);
exportSvg('media/walkthrough/maze.svg', first);
exportSvg('media/walkthrough/solved.svg', first, 'backtrack');
exportSvg('media/walkthrough/search.svg', first, 'bfs');
exportSvg('media/walkthrough/blocked.svg', blocked, 'bfs');
exportRoute('media/walkthrough/failure.svg', 'S..E\n.#..\n....', 'DDRRRUU');
void screenshots();
