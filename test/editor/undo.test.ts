import assert from 'node:assert/strict';
import { commands, type TextDocument, window } from 'vscode';
import { diceOf } from '../support/people';
import { at, closeAll, eventually, expectText, hover, lines, open, overtype, run, select } from './support';

const GAPS = lines('1,1,1,1,1,1', '0,0,0,0,0,1', '1,0,0,0,0,1', '1,0,0,0,0,0', '1,1,1,1,1,1');

const expectKind = (document: TextDocument, line: number, column: number, kind: RegExp) =>
  eventually(() => hover(document, at(line, column)), kind);

async function runAt(command: string, line: number, column: number): Promise<void> {
  select(at(line, column));
  await run(command);
}

describe('undo', () => {
  afterEach(closeAll);

  it('takes back a remembered start, and not the wall that was drawn before it', async () => {
    const document = await open(GAPS, 'level.csv');
    await runAt('toggleWall', 3, 5);
    const walled = document.getText();
    await runAt('moveStart', 4, 3);
    await expectKind(document, 4, 3, /start/);
    await commands.executeCommand('undo');
    await expectKind(document, 2, 1, /start/);
    assert.equal(document.getText(), walled);
    await commands.executeCommand('redo');
    await expectKind(document, 4, 3, /start/);
  });

  it('takes back a remembered start in a file that has not been edited', async () => {
    const document = await open(GAPS, 'level.csv');
    await runAt('moveStart', 4, 3);
    await run('undo');
    await expectKind(document, 2, 1, /start/);
    await run('redo');
    await expectKind(document, 4, 3, /start/);
    assert.equal(document.version, 1);
  });

  it('leaves nothing behind of edits that are discarded', async () => {
    const { uri } = await open(lines('4 5', '0 0 1 0 0', '1 0 1 0 1', '0 0 0 0 0', '0 1 1 1 0'), 'level.txt');
    await runAt('insertRow', 2, 1);
    await closeAll();
    const { document } = await window.showTextDocument(uri);
    await run('selectSolver', 'bfs');
    await expectKind(document, 5, 9, /move 7 of 7/);
  });

  it('keeps what goes with edits that are saved', async () => {
    const document = await open(GAPS, 'level.csv');
    await runAt('toggleWall', 1, 5);
    await document.save();
    await closeAll();
    await expectKind((await window.showTextDocument(document.uri)).document, 2, 1, /start/);
  });

  /** What the user would expect after each action, with no thought of where it is kept. */
  interface Model {
    rows: string[][];
    start: number[];
    goal: number[];
  }

  for (const [seed, name] of [
    [1, 'level.csv'],
    [2, 'level.csv'],
    [3, 'level.csv'],
  ] as const) {
    it(`agrees with a plain model through random commands, edits, saves and reverts (seed ${seed})`, async function () {
      this.timeout(120_000);
      const dice = diceOf(seed);
      const roll = (below: number) => Math.floor(dice() * below);
      const document = await open(GAPS, name);
      await runAt('toggleWall', 3, 5);
      await document.save();
      let now: Model = {
        rows: document
          .getText()
          .split('\n')
          .map((row) => row.split(',')),
        start: [1, 0],
        goal: [3, 5],
      };
      let [saved, done, undone]: [Model, Model[], Model[]] = [now, [], []];
      const played: string[] = [];

      for (let turn = 0; turn < 40; turn++) {
        const [y, x] = [1 + roll(now.rows.length - 2), 1 + roll(4)];
        const { rows, start, goal } = now;
        const isFree = ![start, goal].some((end) => String(end) === String([y, x]));
        const flipped = rows.with(y, rows[y].with(x, `${1 - +rows[y][x]}`));
        const lower = ([row, col]: number[]) => [row + +(row >= y), col];
        const act = async (action: Promise<unknown>, change: Partial<Model>) => {
          await action;
          [done, undone, now] = [[...done, now], [], { ...now, ...change }];
        };
        const actions: Record<string, false | (() => Promise<unknown>)> = {
          toggle: isFree && (() => act(runAt('toggleWall', y + 1, 2 * x + 1), { rows: flipped })),
          type: isFree && (() => act(overtype(at(y + 1, 2 * x + 1), flipped[y][x]), { rows: flipped })),
          start:
            isFree &&
            rows[y][x] === '0' &&
            (() => act(runAt('moveStart', y + 1, 2 * x + 1), { start: [y, x] })),
          goal:
            isFree &&
            rows[y][x] === '0' &&
            (() => act(runAt('moveGoal', y + 1, 2 * x + 1), { goal: [y, x] })),
          row:
            rows.length < 9 &&
            (() =>
              act(runAt('insertRow', y + 1, 1), {
                rows: rows.toSpliced(y, 0, rows[y]),
                start: lower(start),
                goal: lower(goal),
              })),
          undo:
            done.length > 0 &&
            (async () => (await commands.executeCommand('undo'), undone.push(now), (now = done.pop()))),
          redo:
            undone.length > 0 &&
            (async () => (await commands.executeCommand('redo'), done.push(now), (now = undone.pop()))),
          save: async () => (await document.save(), (saved = now)),
          revert:
            document.isDirty &&
            (async () => (
              await commands.executeCommand('workbench.action.files.revert'),
              ([now, done, undone] = [saved, [], []])
            )),
        };
        const weighted = [
          'toggle',
          'type',
          'start',
          'start',
          'goal',
          'row',
          'undo',
          'undo',
          'undo',
          'redo',
          'redo',
          'save',
          'revert',
        ].filter((action) => actions[action]);
        played.push(weighted[roll(weighted.length)]);
        await (actions[played.at(-1)] as () => Promise<unknown>)();
        try {
          await expectText(document, now.rows.join('\n'));
          await expectKind(document, now.start[0] + 1, 2 * now.start[1] + 1, /start/);
          await expectKind(document, now.goal[0] + 1, 2 * now.goal[1] + 1, /goal/);
        } catch (error) {
          throw new Error(`After ${played.join(', ')}\n${document.getText()}\n${error}`, { cause: error });
        }
      }
    });
  }
});
