import type { Page } from 'playwright-core';
import { tidy } from '../mazes';
import { eventually } from './eventually';

/** The symbol that stands for each theme colour in a picture of what is painted. A dot is no paint. */
const SYMBOLS = {
  wall: '#',
  path: '*',
  best: '+',
  backtracked: 'b',
  explored: 'o',
  queued: 'q',
  crossedOut: 'x',
  reachable: 'r',
  nearest: '?',
  fault: '!',
  island: 'i',
  deadEnd: 'd',
  start: 'S',
  goal: 'E',
};

/** What is painted behind each character in view, measured in the page. Lines with no paint are left out. */
export function painted(page: Page, editor = 0): Promise<string> {
  return page
    .locator('.editor-instance .monaco-editor')
    .nth(editor)
    .evaluate((root, symbols) => {
      const probe = root.appendChild(document.createElement('div'));
      const symbolOf = new Map<string, string>();
      for (const [name, symbol] of Object.entries(symbols)) {
        probe.style.backgroundColor = `var(--vscode-maze-${name}Background)`;
        symbolOf.set(getComputedStyle(probe).backgroundColor, symbol);
      }
      probe.remove();
      const patches = [...root.querySelectorAll('.view-overlays .cdr')].flatMap((patch) => {
        const symbol = symbolOf.get(getComputedStyle(patch).backgroundColor);
        return symbol ? { symbol, box: patch.getBoundingClientRect() } : [];
      });

      const lines = [...root.querySelectorAll<HTMLElement>('.view-line')].sort(
        (a, b) => a.offsetTop - b.offsetTop,
      );
      const rows = lines.map((line) => {
        const y = line.getBoundingClientRect().y + line.offsetHeight / 2;
        const own = patches.filter(({ box }) => box.top < y && y < box.bottom);
        const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        let row = '';
        while (texts.nextNode()) {
          for (let index = 0; index < (texts.currentNode as Text).length; index++) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + 1);
            const { x, width } = range.getBoundingClientRect();
            row +=
              own.find(({ box }) => box.left < x + width / 2 && x + width / 2 < box.right)?.symbol ?? '.';
          }
        }
        return row;
      });
      return rows.filter((row) => /[^.]/.test(row)).join('\n');
    }, SYMBOLS);
}

export async function expectPainted(page: Page, picture: string, editor = 0): Promise<void> {
  await eventually(() => painted(page, editor), tidy(picture));
}
