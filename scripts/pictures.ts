import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkRoute } from '../src/core/analyze/route/check';
import { solvabilityOf } from '../src/core/analyze/solvability';
import { read } from '../src/core/read/read';
import { sceneFigure } from '../src/core/render/paper/figure';
import { gifOf } from '../src/core/render/paper/gif';
import { svgOf } from '../src/core/render/paper/svg';
import type { Scene } from '../src/core/render/scene';
import { routeScene, runScene, sceneOf } from '../src/core/render/views';
import { solve } from '../src/core/solve/solve';
import { SOLVER_IDS, type SolverId } from '../src/core/solve/solvers';
import { finish } from '../src/core/task';
import { english } from '../src/core/words/translate';
import { openWorkbench } from '../test/support/editor';

// Makes every picture in the docs and the walkthrough with the product itself.

const example = (name: string) => readFileSync(join('examples', name), 'utf8');
const first = example('first.maze');
const blocked = first.replace(/ (#\n.*E#)/, '#$1');

function writeSvg(file: string, scene: Scene, name: string) {
  const pieces: string[] = [];
  finish(svgOf(english, sceneFigure(scene, name), (piece) => pieces.push(piece)));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, pieces.join(''));
}

function exportRace(file: string, text: string, solvers: SolverId[]) {
  const { drawing, maze } = finish(read(text));
  if (!drawing || !maze) throw new Error(`${file} has no maze.`);
  writeFileSync(
    file,
    finish(
      gifOf(
        drawing,
        solvers.map((solver) => finish(solve(maze, { solver, seed: 1 }))),
      ),
    ),
  );
}

function exportSvg(file: string, text: string, solver?: SolverId) {
  const { drawing, maze } = finish(read(text));
  if (!drawing || !maze) throw new Error(`${file} has no maze.`);
  const run = solver && finish(solve(maze, { solver, seed: 1 }));
  const scene = run ? runScene(drawing, run, finish(solvabilityOf(maze)).blockage) : sceneOf(drawing);
  writeSvg(file, scene, solver ?? 'A maze');
}

function exportRoute(file: string, text: string, route: string) {
  const reading = finish(read(text));
  const verdict = reading.maze && finish(checkRoute(route, reading.maze, reading));
  if (!reading.drawing || typeof verdict !== 'object') throw new Error(`${file} has no route.`);
  writeSvg(file, routeScene(reading.drawing, verdict, true), 'Two routes');
}

async function screenshots() {
  const settings = {
    'editor.renderLineHighlight': 'none',
    'workbench.reduceMotion': 'on',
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
    await showOnly('island.maze', 'Maze: Open Preview');
    await workbench.webview('body[data-maze]');
    await workbench.command('Mazes: Race Solvers');
    await page.getByRole('button', { name: 'OK', exact: true }).click();
    await (await workbench.webview('.counts')).locator('#step').fill('90');
    await workbench.command('View: Toggle Maximize Editor Group');
    await shoot('race');
    await workbench.command('View: Toggle Maximize Editor Group');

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
exportRace('docs/images/race.gif', example('terrain.maze'), ['dfs', 'bfs', 'dijkstra', 'astar']);
void screenshots();
