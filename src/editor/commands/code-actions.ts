import {
  CodeAction,
  type CodeActionContext,
  CodeActionKind,
  CodeActionTriggerKind,
  type Diagnostic,
  Disposable,
  languages,
} from 'vscode';
import type { Change } from '../../core/edit/change';
import { pinsOf } from '../../core/edit/keys';
import { type Drawing, withCosts } from '../../core/read/read';
import { isQuestion, type Problem } from '../../core/read/text/problem';
import { wordChoice } from '../../core/words/reading';
import { ignoreCancellation } from '../driver';
import type { OtherMaze } from '../state/facts';
import { offsetIn } from '../state/place';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { apply, takesKeys } from './apply';
import { fixesFor } from './fixes';
import { mayShare, takeChoice } from './question';
import { swapped } from './reading';
import { register } from './register';
import { type Target, targetOf } from './target';

const { QuickFix, RefactorRewrite } = CodeActionKind;

const calling = (title: string, command: string, args: unknown[], kind = QuickFix): CodeAction =>
  Object.assign(new CodeAction(title, kind), { command: { title, command, arguments: args } });

/** An action on one maze, which makes that the current one. If the text has changed since, it does nothing. */
function acting(
  { session, reading }: Target,
  title: string,
  run: (target: Target) => Thenable<unknown>,
  kind = QuickFix,
): CodeAction {
  const { version } = session.document;
  const act = async (): Promise<void> => {
    if (session.document.version !== version) return;
    if ((await session.reading()).index !== reading.index)
      session.turnTo({ at: offsetIn(reading.mazes, reading.index) });
    await run(await targetOf(session));
  };
  return calling(title, 'maze.act', [() => session.inTurn(act)], kind);
}

const changing = (target: Target, title: string, change: Change, kind = QuickFix): CodeAction =>
  acting(target, title, (now) => apply(now, change), kind);

function choicesFor(target: Target, question: Problem): CodeAction[] {
  const { session, reading } = target;
  const { choices = [] } = question;
  const shareable = choices.filter(({ keys }) => mayShare(target, question, keys));
  const isAboutWalls = question.code === 'tile-map' || choices[0].keys.walls !== undefined;
  return [
    ...choices.map((choice) =>
      acting(target, wordChoice(t, choice), (now) => takeChoice(now, question, choice.keys)),
    ),
    ...(isAboutWalls
      ? [calling(t('Tick the symbols that block…'), 'maze.tickWalls', [session.document.uri, reading.index])]
      : []),
    ...shareable.map((choice) =>
      acting(target, t('In this whole folder: {0}', wordChoice(t, choice)), (now) =>
        takeChoice(now, question, choice.keys, true),
      ),
    ),
  ];
}

function mend(session: Session, { reading, solvability }: OtherMaze, diagnostic: Diagnostic): CodeAction[] {
  const target = { session, reading, selections: [] };
  const { drawing, maze, held } = reading;
  const { uri } = session.document;
  const isHere = (cell = -1): boolean =>
    !!drawing && cell >= 0 && session.cellRange(drawing, cell).start.isEqual(diagnostic.range.start);
  if (diagnostic.code === 'gave-up' && isHere(maze?.start))
    return [calling(t('Solve with bfs'), 'maze.selectSolver', ['bfs', uri])];
  if (diagnostic.code === 'held' && held)
    return [changing(target, t('Pin This Reading'), { edits: [], pins: held })];
  if (diagnostic.code === 'no-solution' && isHere(maze?.start) && solvability?.blockage?.walls.length) {
    const { length } = solvability.blockage.walls;
    const title =
      length === 1
        ? t('Open the wall that blocks the way')
        : t('Open the {0} walls that block the way', length);
    return [Object.assign(calling(title, 'maze.openWalls', [uri, reading.index]), { isPreferred: true })];
  }
  const problem = withCosts(reading).problems.find(
    ({ code, at }) => code === diagnostic.code && session.rangeOf(at).start.isEqual(diagnostic.range.start),
  );
  if (!problem) return [];
  const fixes = fixesFor(problem, drawing).map(([title, change]) => changing(target, title, change));
  return isQuestion(problem) ? [...choicesFor(target, problem), ...fixes] : fixes;
}

/** Offered only when asked for, as a light bulb would stand on the maze all the time. */
function rewrites(target: Target): CodeAction[] {
  const { session, reading } = target;
  const { drawing } = reading;
  if (!drawing) return [];
  const pins = pinsOf(reading);
  const pinning = takesKeys(target, pins) ? t('Write this reading as keys') : t('Remember this reading');
  return [
    Object.values(pins).some(Boolean) && changing(target, pinning, { edits: [], pins }, RefactorRewrite),
    !drawing.grid.thin &&
      changing(target, t('Swap wall and floor'), { edits: [], pins: swapped(drawing) }, RefactorRewrite),
    isTrimmed(drawing) && calling(t('Pad the short rows with floor'), 'maze.padRows', [session.document.uri]),
  ].filter((offer) => !!offer);
}

function isTrimmed({ legend, layout: { strips } }: Drawing): boolean {
  const lengthOf = (strip: number): number => strips.ends[strip] - strips.starts[strip];
  return legend.floor === ' ' && strips.starts.some((_, strip) => lengthOf(strip) !== lengthOf(0));
}

async function actionsFor(
  session: Session,
  { diagnostics, triggerKind }: CodeActionContext,
): Promise<CodeAction[]> {
  const target = await targetOf(session);
  const mazes = [
    { reading: target.reading, solvability: session.shown.solvability },
    ...(session.shown.others ?? []),
  ];
  const actions = diagnostics
    .filter(({ source }) => source === 'maze')
    .flatMap((diagnostic) =>
      mazes
        .flatMap((maze) => mend(session, maze, diagnostic))
        .map((fix) => Object.assign(fix, { diagnostics: [diagnostic] })),
    );
  return triggerKind === CodeActionTriggerKind.Invoke ? [...actions, ...rewrites(target)] : actions;
}

export const provideCodeActions = (sessions: Sessions): Disposable =>
  Disposable.from(
    register({ act: (run: unknown) => typeof run === 'function' && (run as () => unknown)() }),
    languages.registerCodeActionsProvider(
      '*',
      {
        provideCodeActions(document, _range, context) {
          const session = sessions.of(document);
          return session && actionsFor(session, context).catch(ignoreCancellation);
        },
      },
      { providedCodeActionKinds: [QuickFix, RefactorRewrite] },
    ),
  );
