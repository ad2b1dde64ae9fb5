import { commands, type Disposable, type Uri, workspace } from 'vscode';
import { pinsOf, wallsValue } from '../../core/edit/keys';
import { SPACE } from '../../core/read/alphabet';
import type { Keys } from '../../core/read/keys';
import type { Role } from '../../core/read/problem';
import { type Drawing, read } from '../../core/read/read';
import { drive } from '../driver';
import { fingerprint } from '../state/overrides';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { readingOf } from '../views/caption';
import { apply } from './apply';
import { choose } from './choose';
import { refuse, register } from './register';
import { cursorCell, drawn, type Drawn, findTarget, openRoom, type Target } from './target';

export const swapped = ({ legend }: Drawing): Keys => ({ walls: wallsValue([legend.floor]) });

/** A drawing even of a text whose walls are not known yet, so that a symbol can be pointed at. */
async function outline(target: Target): Promise<Drawing> {
  const { reading, session } = target;
  const bare = reading.drawing
    ? reading
    : await drive(
        read(reading.text, { ...session.overrides.keys, walls: 'none' }),
        session.facts.signal,
        t('Reading the maze'),
      );
  return bare.drawing ?? drawn(target).drawing;
}

const pin = (target: Target, pins: Keys): Promise<void> => apply(target, { edits: [], pins });

const refuseLine = (): never =>
  refuse(t('A line of the drawing is always a wall. Use Toggle Wall to remove it.'));

function setEnd(target: Drawn, role: Role): Promise<void> {
  const position = target.drawing.grid.position(openRoom(target, cursorCell(target)));
  return pin(target, role === 'start' ? { start: position } : { goal: [position] });
}

async function toggleSymbol(target: Target): Promise<void> {
  const drawing = await outline(target);
  const { grid, layout, legend } = drawing;
  const cell = cursorCell({ ...target, drawing });
  const symbol = layout.cut(layout.stripsOf(grid.y(cell)).first).symbols[grid.x(cell)] ?? SPACE;
  if (symbol < SPACE) refuseLine();
  const name = layout.alphabet.name(symbol);
  const others = legend.walls.filter((wall) => wall !== name);
  await pin(target, { walls: wallsValue(legend.walls.includes(name) ? others : [...others, name]) });
}

function swapWalls(target: Drawn): Promise<void> {
  return target.drawing.grid.thin ? refuseLine() : pin(target, swapped(target.drawing));
}

async function changeReading({ session }: Target): Promise<void> {
  const { size, form, guesses, remembered } = readingOf(session);
  const actions = [
    ['swapWalls', t('Swap Wall and Floor')],
    ['toggleSymbol', t('Treat the Symbol at the Cursor as Wall or Floor')],
    ['setStart', t('Set the Start at the Cursor')],
    ['setGoal', t('Set the Goal at the Cursor')],
    ...(guesses ? [['pinReading', t('Pin This Reading')]] : []),
    ...(remembered ? [['resetReading', t('Forget What Is Remembered')]] : []),
  ];
  const title = [size, form, guesses, remembered].filter(Boolean).join(' · ');
  const [name] = await choose(title, actions, ([, label]) => ({ label }));
  await commands.executeCommand(`maze.${name}`, session.document.uri);
}

/** Commands that correct how a file is read. They write keys into a `.maze` file, and leave any other as it is. */
export function readingCommands(sessions: Sessions): Disposable {
  const on = (run: (target: Target) => Promise<void>) => async (uri?: unknown) =>
    run(await findTarget(sessions, uri));
  return register({
    setStart: on((target) => setEnd(drawn(target), 'start')),
    setGoal: on((target) => setEnd(drawn(target), 'goal')),
    toggleSymbol: on(toggleSymbol),
    swapWalls: on((target) => swapWalls(drawn(target))),
    pinReading: on((target) => pin(target, pinsOf(drawn(target).reading))),
    resetReading: on(({ session }) => session.override({})),
    changeReading: on(changeReading),

    /** `before` tells the text that an edit, made just now, has replaced. */
    async remember(uri: Uri, keys: Keys, before?: number) {
      const session = sessions.of(await workspace.openTextDocument(uri));
      if (!session) return;
      const edit = before === undefined ? undefined : { before, after: fingerprint(session.text()) };
      await session.override({ ...session.overrides.keys, ...keys }, edit);
    },
  });
}
