import {
  Diagnostic,
  DiagnosticRelatedInformation,
  DiagnosticSeverity,
  Disposable,
  languages,
  Location,
  type Range,
} from 'vscode';
import type { Problem } from '../../core/read/problem';
import { wordProblem } from '../../core/words/problems';
import { wordBlockage, wordGivingUp, wordReach } from '../../core/words/result';
import { wordVerdict } from '../../core/words/route';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';

const MOST_RELATED = 8;

export const problemText = (problem: Problem): string =>
  wordProblem(t, problem, (name, value) => `"${name}: ${value}"`);

export function showDiagnostics(sessions: Sessions): Disposable {
  const collection = languages.createDiagnosticCollection('maze');
  const last = new WeakMap<Session, string>();
  const listener = sessions.onDidChange((session) => {
    const { uri } = session.document;
    // The old side of a diff is no problem of the user's.
    const diagnostics = uri.scheme === 'git' ? [] : diagnosticsOf(session);
    const signature = `${session.document.version} ${JSON.stringify(diagnostics)}`;
    if (last.get(session) !== signature) collection.set(uri, diagnostics.length ? diagnostics : undefined);
    last.set(session, signature);
  });
  return Disposable.from(collection, listener);
}

function diagnosticsOf(session: Session): Diagnostic[] {
  const { reading, truth, run, verdict } = session.shown;
  const related = (range: Range, message: string): DiagnosticRelatedInformation =>
    new DiagnosticRelatedInformation(new Location(session.document.uri, range), message);
  const make = (
    code: string,
    range: Range,
    message: string,
    severity: DiagnosticSeverity,
    relatedInformation?: DiagnosticRelatedInformation[],
  ): Diagnostic =>
    Object.assign(new Diagnostic(range, message, severity), { code, source: 'maze', relatedInformation });

  const { drawing, maze, problems = [] } = reading ?? {};
  const found = problems.map((problem) => {
    const also = problem.also && [related(session.rangeOf(problem.also), t('The first is here'))];
    return make(
      problem.code,
      session.rangeOf(problem.at),
      problemText(problem),
      DiagnosticSeverity.Error,
      also,
    );
  });
  if (!drawing || !maze) return found;

  const rangeOf = (cell: number): Range => session.cellRange(drawing, cell);
  if (truth?.blockage) {
    const { blockage } = truth;
    const goals = maze.goals.length
      ? maze.goals.slice(0, MOST_RELATED)
      : [maze.grid.cellAt([maze.grid.rows, 1])];
    found.push(
      make(
        'no-solution',
        rangeOf(maze.start),
        wordBlockage(t, maze.grid, blockage),
        DiagnosticSeverity.Warning,
        [
          ...goals.map((goal) =>
            related(
              rangeOf(goal),
              maze.goals.length ? t('The goal') : t('The goal is this row, which is all wall'),
            ),
          ),
          related(rangeOf(blockage.nearest), wordReach(t, maze.grid, blockage)),
          ...blockage.walls.slice(0, MOST_RELATED).map((wall) => related(rangeOf(wall), t('A wall to open'))),
        ],
      ),
    );
  }
  if (run?.status === 'gave-up')
    found.push(make('gave-up', rangeOf(maze.start), wordGivingUp(t, run), DiagnosticSeverity.Information));
  if (verdict?.fault)
    found.push(
      make('invalid-route', rangeOf(verdict.fault.cell), wordVerdict(t, verdict), DiagnosticSeverity.Warning),
    );
  return found;
}
