import { commands, type Disposable, Selection, TextEditorRevealType } from 'vscode';
import { pinsOf } from '../../core/edit/keys';
import { type Drawing, read, withCosts } from '../../core/read/read';
import { SPACE } from '../../core/read/text/alphabet';
import { type Keys, wallsValue } from '../../core/read/text/keys';
import { isQuestion, type Problem } from '../../core/read/text/problem';
import { drive } from '../driver';
import { symbolKeys } from '../state/answers';
import type { Sessions } from '../state/sessions';
import { plain, problemText, t } from '../translate';
import { readingOf } from '../views/caption';
import { apply, forget } from './apply';
import { choose } from './choose';
import { findTarget, inTurn } from './find';
import { fixesFor } from './fixes';
import { ask, mayShare, takeChoice, tickWalls } from './question';
import { refuse, register } from './register';
import { cursorCell, drawn, type Drawn, focusText, type Target, targetOf } from './target';

type Action = [label: string, run: () => Thenable<unknown>];

export const swapped = ({ legend }: Drawing): Keys => ({ walls: wallsValue([legend.floor]) });

const pin = (target: Target, pins: Keys): Promise<void> => apply(target, { edits: [], pins });

const refuseLine = (): never =>
  refuse(t('A line of the drawing is always a wall. Use Toggle Wall to remove it.'));

async function toggleSymbol(target: Drawn): Promise<void> {
  const { grid, layout, legend } = target.drawing;
  const cell = cursorCell(target);
  const symbol = layout.symbolsOf(grid.y(cell))[grid.x(cell)] ?? SPACE;
  if (symbol < SPACE) refuseLine();
  const name = layout.alphabet.name(symbol);
  // The walls that are painted while a tile map is in question are only a guess.
  const walls = target.reading.problems[0]?.code === 'tile-map' ? [] : legend.walls;
  const others = walls.filter((wall) => wall !== name);
  await pin(target, { walls: wallsValue(walls.includes(name) ? others : [...others, name]) });
}

const swapWalls = (target: Drawn): Promise<void> =>
  target.drawing.grid.thin ? refuseLine() : pin(target, swapped(target.drawing));

const command = ({ session }: Target, label: string, name: string): Action => [
  label,
  () => commands.executeCommand(`maze.${name}`, session.document.uri),
];

async function offer(title: string, actions: (Action | false | undefined)[]): Promise<void> {
  const [, run] = await choose(
    title,
    actions.filter((action) => !!action),
    ([label]) => ({ label: plain(label) }),
  );
  await run();
}

/** The question that the file would raise with nothing remembered for it. */
async function firstQuestion({ reading, session }: Target): Promise<Problem | undefined> {
  return withCosts(
    await drive(read(reading.text, {}, reading.index), session.facts.signal, t('Reading the maze')),
  ).problems.find(isQuestion);
}

async function changeReading(target: Target): Promise<void> {
  const { session, reading } = target;
  const { size, form, guesses, remembered, shared } = readingOf(session);
  const question = remembered ? await firstQuestion(target) : undefined;
  const forgetShared = (): void =>
    reading.shared.forEach(({ signature }) => session.answers.set(session.document.uri, signature));
  await offer([size, form, guesses, remembered, shared].filter(Boolean).join(' · '), [
    !!shared && [
      t('Change the Choice for This Folder'),
      async () => {
        const asked = await firstQuestion(target);
        forgetShared();
        if (asked) await ask(await targetOf(session), asked, true);
      },
    ],
    !!shared && [t('Forget the Choice for This Folder'), () => Promise.resolve(forgetShared())],
    question &&
      mayShare(target, question, reading.remembered) && [
        t('Use This Choice for Every File in the Folder'),
        () => takeChoice(target, question, symbolKeys(reading.remembered) ?? {}, true),
      ],
    [t('Tick the symbols that block…'), () => tickWalls(target)],
    command(target, t('Swap Wall and Floor'), 'swapWalls'),
    command(target, t('Treat the Symbol at the Cursor as Wall or Floor'), 'toggleSymbol'),
    command(target, t('Move the Start to the Cursor'), 'moveStart'),
    command(target, t('Move the Goal to the Cursor'), 'moveGoal'),
    !!(guesses ?? reading.held) && command(target, t('Pin This Reading'), 'pinReading'),
    !!remembered && command(target, t('Forget What Is Remembered'), 'resetReading'),
  ]);
}

/** The way forward from a text that cannot be read: its question, or what there is to do about its problem. */
async function mendReading(target: Target): Promise<void> {
  const { session, reading } = target;
  const problem = (session.shown.reading ?? reading).problems.at(0);
  if (!problem) return changeReading(target);
  if (isQuestion(problem)) return ask(target, problem);
  const editor = await focusText(session);
  const range = session.rangeOf(problem.at);
  editor.revealRange(range, TextEditorRevealType.InCenterIfOutsideViewport);
  await offer(problemText(problem), [
    ...fixesFor(problem, reading.drawing).map(([title, change]): Action => [
      title,
      () => apply(target, change),
    ]),
    [
      t('Go to line {0}', range.start.line + 1),
      () => Promise.resolve((editor.selection = new Selection(range.start, range.start))),
    ],
    reading.drawing
      ? [t('Tick the symbols that block…'), () => tickWalls(target)]
      : command(target, t('Open an Example'), 'openExample'),
    Object.keys(reading.remembered).length > 0 &&
      command(target, t('Forget What Is Remembered'), 'resetReading'),
  ]);
}

/** Commands that correct how a file is read. They write keys into a `.maze` file, and leave any other as it is. */
export function readingCommands(sessions: Sessions): Disposable {
  const editing = (run: (target: Target) => Promise<void>) => (uri?: unknown) => inTurn(sessions, uri, run);
  const asking = (run: (target: Target) => Promise<void>) => async (uri?: unknown, index?: unknown) =>
    run(await findTarget(sessions, uri, index));
  return register({
    toggleSymbol: editing((target) => toggleSymbol(drawn(target))),
    swapWalls: editing((target) => swapWalls(drawn(target))),
    pinReading: editing((target) =>
      pin(target, { ...pinsOf(drawn(target).reading), ...target.reading.held }),
    ),
    resetReading: editing(forget),
    changeReading: asking(changeReading),
    mendReading: asking(mendReading),
    tickWalls: asking((target) => tickWalls(target, target.reading.problems.find(isQuestion))),
    undo: () => sessions.active?.take('undo'),
    redo: () => sessions.active?.take('redo'),
  });
}
