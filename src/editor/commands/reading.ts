import { commands, type Disposable, type Uri, window, workspace } from 'vscode';
import { pinsOf, wallsValue } from '../../core/edit/keys';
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
import { openRoom } from './edit';
import { object, register } from './register';
import { cursorCell, drawn, editorOf, findTarget, type Target, targetOf } from './target';

export const swapped = ({ legend }: Drawing): Keys => ({ walls: wallsValue([legend.floor]) });

/** A drawing even of a text whose walls are not known yet, so that a symbol can be pointed at. */
async function outline(target: Target): Promise<Drawing> {
  const { reading, session } = target;
  const bare = reading.drawing
    ? reading
    : await drive(read(reading.text, { ...session.overrides.keys, walls: 'none' }));
  return bare.drawing ?? drawn(target).drawing;
}

/** Commands that correct how a file is read. They write keys into a `.maze` file, and leave any other as it is. */
export function readingCommands(sessions: Sessions): Disposable {
  const pin = (target: Target, pins: Keys): Promise<void> => apply(target, { edits: [], pins });
  const setEnd = (role: Role) => async (uri?: unknown) => {
    const target = drawn(await findTarget(sessions, uri));
    const position = target.drawing.grid.position(openRoom(target, cursorCell(target)));
    await pin(target, role === 'start' ? { start: position } : { goal: [position] });
  };

  return register({
    setStart: setEnd('start'),
    setGoal: setEnd('goal'),

    async toggleSymbol(uri?: unknown) {
      const target = await findTarget(sessions, uri);
      const drawing = await outline(target);
      const { grid, layout, legend } = drawing;
      const cell = cursorCell({ ...target, drawing });
      const symbol = layout.cut(layout.stripsOf(grid.y(cell)).first).symbols[grid.x(cell)] ?? 32;
      if (symbol < 32) object(t('A line of the drawing is always a wall. Use Toggle Wall to remove it.'));
      const name = layout.alphabet.name(symbol);
      const walls = legend.walls.includes(name)
        ? legend.walls.filter((wall) => wall !== name)
        : [...legend.walls, name];
      await pin(target, { walls: wallsValue(walls) });
    },

    async swapWalls(uri?: unknown) {
      const target = drawn(await findTarget(sessions, uri));
      if (target.drawing.grid.thin)
        object(t('A line of the drawing is always a wall. Use Toggle Wall to remove it.'));
      await pin(target, swapped(target.drawing));
    },

    async pinReading(uri?: unknown) {
      const target = drawn(await findTarget(sessions, uri));
      await pin(target, pinsOf(target.reading));
    },

    resetReading: async (uri?: unknown) => (await findTarget(sessions, uri)).session.override({}),

    async changeReading() {
      const { session } = await (sessions.current && !window.activeTextEditor
        ? targetOf(sessions.current)
        : findTarget(sessions));
      const { size, form, guesses, remembered } = readingOf(session);
      const actions = [
        ['swapWalls', t('Swap Wall and Floor')],
        ['toggleSymbol', t('Treat the Symbol at the Cursor as Wall or Floor')],
        ['setStart', t('Set the Start at the Cursor')],
        ['setGoal', t('Set the Goal at the Cursor')],
        ...(guesses ? [['pinReading', t('Pin This Reading')]] : []),
        ...(remembered ? [['resetReading', t('Forget What Is Remembered')]] : []),
      ];
      const [name] = await choose(
        [size, form, guesses, remembered].filter(Boolean).join(' · '),
        actions,
        ([, label]) => ({ label }),
      );
      await commands.executeCommand(`maze.${name}`, editorOf(session)?.document.uri);
    },

    /** `before` tells the text that an edit, made just now, has replaced. */
    async remember(uri: Uri, keys: Keys, before?: number) {
      const session = sessions.of(await workspace.openTextDocument(uri));
      const edit =
        session && before !== undefined ? { before, after: fingerprint(session.text()) } : undefined;
      await session?.override({ ...session.overrides.keys, ...keys }, edit);
    },
  });
}
