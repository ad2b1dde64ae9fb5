import {
  CodeAction,
  type CodeActionContext,
  CodeActionKind,
  CodeActionTriggerKind,
  type Diagnostic,
  type Disposable,
  languages,
} from 'vscode';
import { setWalls } from '../../core/edit/cells';
import type { Change } from '../../core/edit/change';
import { pinsOf } from '../../core/edit/keys';
import type { Keys } from '../../core/read/keys';
import type { Drawing } from '../../core/read/read';
import { ignoreCancellation } from '../driver';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { prepare, takesKeys, work } from './apply';
import { fixesFor } from './fixes';
import { swapped } from './reading';
import { type Target, targetOf } from './target';

const { QuickFix, RefactorRewrite } = CodeActionKind;

const action = (target: Target, title: string, change: Change, kind = QuickFix): CodeAction =>
  Object.assign(new CodeAction(title, kind), prepare(target, change));

const calling = (title: string, command: string, ...args: unknown[]): CodeAction =>
  Object.assign(new CodeAction(title, QuickFix), { command: { title, command, arguments: args } });

async function mend(target: Target, diagnostic: Diagnostic): Promise<CodeAction[]> {
  const { session, reading } = target;
  const { drawing, maze, problems } = reading;
  if (diagnostic.code === 'gave-up')
    return [calling(t('Solve with bfs'), 'maze.selectSolver', 'bfs', session.document.uri)];
  if (diagnostic.code === 'no-solution' && drawing && maze) {
    const walls = (await session.facts.truth(maze)).blockage?.walls ?? [];
    const change = walls.length > 0 && (await work(target, setWalls(drawing, walls, false)));
    const title =
      walls.length === 1
        ? t('Open the wall that blocks the way')
        : t('Open the {0} walls that block the way', walls.length);
    return change ? [Object.assign(action(target, title, change), { isPreferred: true })] : [];
  }
  const problem = problems.find(
    ({ code, at }) => code === diagnostic.code && session.rangeOf(at).start.isEqual(diagnostic.range.start),
  );
  return problem ? fixesFor(problem, drawing).map(([title, change]) => action(target, title, change)) : [];
}

/** Offered only when asked for, as a light bulb would stand on the maze all the time. */
function rewrites(target: Target): CodeAction[] {
  const { session, reading } = target;
  const { drawing } = reading;
  if (!drawing) return [];
  const pins = pinsOf(reading);
  const pinning = takesKeys(target, pins) ? t('Write this reading as keys') : t('Remember this reading');
  const pin = (title: string, keys: Keys): CodeAction =>
    action(target, title, { edits: [], pins: keys }, RefactorRewrite);
  return [
    Object.values(pins).some(Boolean) && pin(pinning, pins),
    !drawing.grid.thin && pin(t('Swap wall and floor'), swapped(drawing)),
    isTrimmed(drawing) && calling(t('Pad the short rows with floor'), 'maze.padRows', session.document.uri),
  ].filter((offer) => !!offer);
}

function isTrimmed({ legend, layout: { strips } }: Drawing): boolean {
  const lengthOf = (strip: number): number => strips.ends[strip] - strips.starts[strip];
  return legend.floor === ' ' && strips.starts.some((_, strip) => lengthOf(strip) !== lengthOf(0));
}

async function actionsFor(
  target: Target,
  { diagnostics, triggerKind }: CodeActionContext,
): Promise<CodeAction[]> {
  const actions: CodeAction[] = [];
  for (const diagnostic of diagnostics.filter(({ source }) => source === 'maze')) {
    for (const fix of await mend(target, diagnostic))
      actions.push(Object.assign(fix, { diagnostics: [diagnostic] }));
  }
  return triggerKind === CodeActionTriggerKind.Invoke ? [...actions, ...rewrites(target)] : actions;
}

export const provideCodeActions = (sessions: Sessions): Disposable =>
  languages.registerCodeActionsProvider(
    '*',
    {
      provideCodeActions(document, _range, context) {
        const session = sessions.of(document);
        return (
          session &&
          targetOf(session)
            .then((target) => actionsFor(target, context))
            .catch(ignoreCancellation)
        );
      },
    },
    { providedCodeActionKinds: [QuickFix, RefactorRewrite] },
  );
