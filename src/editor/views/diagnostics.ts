import {
  Diagnostic,
  DiagnosticRelatedInformation,
  DiagnosticSeverity,
  Disposable,
  languages,
  Location,
  type Range,
} from 'vscode';
import type { Blockage } from '../../core/analyze/blockage';
import type { Maze } from '../../core/maze/maze';
import { isQuestion, type Problem } from '../../core/read/text/problem';
import { type Drawing, holdsMaze } from '../../core/read/read';
import { flagsOf } from '../../core/words/flags';
import {
  MOST_LOST_ITEMS,
  wordBlockage,
  wordGivingUp,
  wordLostItem,
  wordReach,
} from '../../core/words/result';
import { wordVerdict } from '../../core/words/route';
import type { OtherMaze } from '../state/facts';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { problemText, t } from '../translate';

const MOST_RELATED = 8;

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
  const { reading, solvability, run, verdict, others = [] } = session.shown;
  if (!reading) return [];
  const { drawing, maze, held } = reading;
  // In a program or a document, what the user has not pointed at may be no maze, and one that has gone is no fault.
  const isMazeFile = session.document.languageId === 'maze';
  const isFlagged = (other: OtherMaze): boolean =>
    isMazeFile || !!other.reading.maze || !!other.reading.fence?.isMaze;
  const mazes = [
    ...(isMazeFile || holdsMaze(reading) ? [{ reading, solvability }] : []),
    ...others.filter(isFlagged),
  ];
  const rangeOf = (cell: number): Range => session.cellRange(drawing as Drawing, cell);
  const { Information, Warning } = DiagnosticSeverity;
  return [
    ...mazes.flatMap((one) => findingsOf(session, one)),
    maze &&
      run?.status === 'gave-up' &&
      diagnostic('gave-up', rangeOf(maze.start), wordGivingUp(t, run), Information),
    verdict?.fault &&
      diagnostic('invalid-route', rangeOf(verdict.fault.cell), wordVerdict(t, verdict), Warning),
    drawing &&
      held &&
      diagnostic(
        'held',
        session.rangeOf(drawing.layout.first),
        t(
          'This keeps the reading that it had before the edit. Opened again, or in a terminal, it would need {0}',
          flagsOf(held),
        ),
        Warning,
      ),
  ].filter((found) => !!found);
}

function findingsOf(
  session: Session,
  { reading: { drawing, maze, problems }, solvability }: OtherMaze,
): Diagnostic[] {
  if (!drawing || !maze) return problems.map((problem) => unreadable(session, problem));
  const lost = (solvability?.lostItems ?? [])
    .slice(0, MOST_LOST_ITEMS)
    .map((item) =>
      diagnostic(
        'lost-item',
        session.cellRange(drawing, item),
        wordLostItem(t, maze.grid, item),
        DiagnosticSeverity.Warning,
      ),
    );
  return solvability?.blockage ? [noSolution(session, drawing, maze, solvability.blockage), ...lost] : lost;
}

function unreadable(session: Session, problem: Problem): Diagnostic {
  const { code, at, also } = problem;
  const found = diagnostic(
    code,
    session.rangeOf(at),
    problemText(problem),
    isQuestion(problem) ? DiagnosticSeverity.Warning : DiagnosticSeverity.Error,
  );
  found.relatedInformation = also && [related(session, session.rangeOf(also), t('The first is here'))];
  return found;
}

function noSolution(session: Session, drawing: Drawing, maze: Maze, blockage: Blockage): Diagnostic {
  const { grid, start, goals } = maze;
  const pointAt = (cells: readonly number[], message: string): DiagnosticRelatedInformation[] =>
    cells.slice(0, MOST_RELATED).map((cell) => related(session, session.cellRange(drawing, cell), message));
  const message = wordBlockage(t, grid, blockage);
  const found = diagnostic(
    'no-solution',
    session.cellRange(drawing, start),
    message,
    DiagnosticSeverity.Warning,
  );
  found.relatedInformation = [
    ...(goals.length
      ? pointAt(goals, t('The goal'))
      : pointAt([grid.cellAt([grid.rows, 1])], t('The goal is this row, which is all wall'))),
    ...pointAt([blockage.nearest], wordReach(t, grid, blockage)),
    ...pointAt(blockage.walls, t('A wall to open')),
  ];
  return found;
}

const diagnostic = (code: string, range: Range, message: string, severity: DiagnosticSeverity): Diagnostic =>
  Object.assign(new Diagnostic(range, message, severity), { code, source: 'maze' });

const related = ({ document }: Session, range: Range, message: string): DiagnosticRelatedInformation =>
  new DiagnosticRelatedInformation(new Location(document.uri, range), message);
