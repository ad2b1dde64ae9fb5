import { commands, type Disposable, Hover, languages, MarkdownString } from 'vscode';
import type { Drawing } from '../../core/read/read';
import type { Scene } from '../../core/render/scene';
import { UNREACHED } from '../../core/solve/distances';
import { type Label, LABELS } from '../../core/solve/label';
import { sideOf, State, stateOf } from '../../core/solve/step';
import { watch } from '../../core/solve/visit';
import type { Task } from '../../core/task';
import { cellAddress, cellKind, wordHistory } from '../../core/words/cell';
import { wordNumbers } from '../../core/words/numbers';
import { movesOf } from '../../core/words/translate';
import { drive, ignoreCancellation } from '../driver';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';

function* numbersAt({ numbers, marks }: NonNullable<Scene['search']>, cell: number): Task<string> {
  const known = yield* numbers();
  const values: Partial<Record<Label, number>> = {};
  for (const label of LABELS) values[label] = (yield* known.labeller(label))(cell);
  return wordNumbers(t, values, sideOf(marks[cell]) !== 0);
}

/** What there is to say of a cell: a heading, and lines about what is shown on it. The preview says the same. */
export async function describe(
  session: Session,
  drawing: Drawing,
  cell: number,
  signal: AbortSignal,
  lane = 0,
): Promise<{ address: string[]; lines: string[] }> {
  const { grid, start } = drawing;
  const { scene, rivals = [], playback, reading, verdict } = session.shown;
  const replay = playback?.race.lanes[lane];
  const search = [scene, ...rivals][lane]?.search;
  const address = grid.isRoom(cell) ? cellAddress(grid, cell) : [];
  const lines = [cellKind(t, grid, start, cell)];
  if (!grid.isRoom(cell) || !grid.isOpen(cell)) return { address, lines };

  if (search) {
    const { run } = search;
    const { marks, passages } = replay ?? run;
    const until = replay?.at ?? run.steps;
    const state = stateOf(marks[cell]);
    const index = until === run.steps && state === State.Trail ? run.path.indexOf(cell) : -1;
    const move = index < 0 ? undefined : { index, of: run.path.length - 1 };
    const visit = state === State.Unseen ? { entries: 0 } : await drive(watch(run, cell, until), signal);
    lines.push(...wordHistory(t, cell, { state, visit, move, passages }));
    const hasNumbers = state !== State.Unseen || run.source.learnsWalls;
    const numbers = hasNumbers && (await drive(numbersAt(search, cell), signal));
    if (numbers) lines.push(numbers);
  } else if (verdict) {
    const index = Array.prototype.indexOf.call(verdict.cells, cell);
    if (index >= 0) lines.push(verdict.ordered ? t('on your route, move {0}', index) : t('on your route'));
  } else if (session.mode.kind === 'overlay' && reading?.maze) {
    const distance = (await session.facts.analysis(reading.maze)).distances[cell];
    lines.push(
      distance === UNREACHED ? t('cannot be reached') : t('{0} from the start', movesOf(t, distance)),
    );
  }
  return { address, lines };
}

export const provideHover = (sessions: Sessions): Disposable =>
  languages.registerHoverProvider('*', {
    async provideHover(document, position, token) {
      const session = sessions.of(document);
      const drawing = session && (await session.reading().catch(ignoreCancellation))?.drawing;
      const cell = drawing && session.cellAt(drawing, position);
      if (!drawing || cell === undefined) return undefined;
      const job = new AbortController();
      token.onCancellationRequested(() => job.abort());
      const signal = AbortSignal.any([job.signal, session.facts.signal]);
      const told = await describe(session, drawing, cell, signal).catch(ignoreCancellation);
      if (!told) return undefined;
      void commands.executeCommand('setContext', 'maze.hovered', true);
      // None of this is the user's text: it is numbers and our own words.
      const [kind, ...history] = told.lines;
      const [place, index] = told.address;
      const heading = place ? `**${place}** · \`${index}\` · ${kind}` : kind;
      return new Hover(
        new MarkdownString([heading, ...history].join('  \n')),
        session.cellRange(drawing, cell),
      );
    },
  });
