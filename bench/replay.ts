import { openWorkbench, type Workbench } from '../test/support/editor';
import { installProbe } from './editor';
import { squared, table } from './measure';
import { SHAPES } from './shapes';

const SIDES = [201, 1001, 2001];
const SECONDS = 6;

/** Runs in the page: its frames a second, and the longest gap between two. */
async function countFrames(milliseconds: number) {
  const times: number[] = [await new Promise(requestAnimationFrame)];
  while (times[times.length - 1] - times[0] < milliseconds)
    times.push(await new Promise(requestAnimationFrame));
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  return { rate: (1000 * gaps.length) / (times[gaps.length] - times[0]), stall: Math.max(...gaps) };
}

/** Runs in the preview: how many times a second it paints. */
async function countPaints(milliseconds: number) {
  let paints = 0;
  const observer = new MutationObserver(() => paints++);
  observer.observe(document.querySelector('#maze') as Element, { attributeFilter: ['data-scale'] });
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  observer.disconnect();
  return (1000 * paints) / milliseconds;
}

/** Runs in the preview: from a click on Pause until the button says that the replay stands. */
async function timePause() {
  const button = document.querySelector('#play') as HTMLElement;
  const began = performance.now();
  button.click();
  while (button.ariaLabel !== 'Play') await new Promise(requestAnimationFrame);
  return performance.now() - began;
}

const ACTIONS: Record<string, (workbench: Workbench) => Promise<void>> = {
  backtrack: (workbench) => workbench.command('Maze: Replay'),
  async bfs({ page }) {
    await page.keyboard.press('F7');
    await page.locator('.statusbar-item', { hasText: /bfs: \S+ moves/ }).waitFor();
    await page.keyboard.press('F8');
  },
  'a race of four': ({ page }) => page.keyboard.press('F9'),
};

export async function replay() {
  const row = table('A replay with the text and the preview open', [
    ...['Maze', 'Replay', 'Frame rate over idle', 'Longest frame, ms', 'Pictures a second', 'Pause, ms'],
  ]);
  const files = Object.fromEntries(SIDES.map((side) => [`${side}.maze`, SHAPES.loops(side)]));
  const keys = [
    { key: 'f7', command: 'maze.selectSolver', args: 'bfs' },
    { key: 'f8', command: 'maze.replay' },
    { key: 'f9', command: 'maze.race', args: ['backtrack', 'bfs', 'astar', 'left-hand'] },
  ];
  const workbench = await openWorkbench({
    files,
    extension: installProbe(keys),
    viewport: { width: 1280, height: 860 },
  });
  const { page } = workbench;
  try {
    for (const side of SIDES) {
      await workbench.open(`${side}.maze`);
      await workbench.command('Maze: Open Preview');
      const preview = await workbench.webview('#maze[data-scale]');
      await page.waitForTimeout(4000);
      const idle = await page.evaluate(countFrames, 2000);
      for (const [name, begin] of Object.entries(ACTIONS)) {
        await begin(workbench);
        await preview.locator('#play[aria-label=Pause]').waitFor();
        await page.waitForTimeout(2000);
        const [{ rate, stall }, paints] = await Promise.all([
          page.evaluate(countFrames, 1000 * SECONDS),
          preview.evaluate(countPaints, 1000 * SECONDS),
        ]);
        if (process.env.MAZE_SHOTS)
          await page.screenshot({ path: `${process.env.MAZE_SHOTS}/${side} ${name}.png` });
        row(squared(side), name, rate / idle.rate, stall, paints, await preview.evaluate(timePause));
        await page.waitForTimeout(1500);
      }
      await workbench.command('View: Close All Editors');
    }
  } finally {
    await workbench.close();
  }
}
