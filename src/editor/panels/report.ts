import { Disposable, type Uri, ViewColumn, type WebviewPanel, window } from 'vscode';
import type { Analysis } from '../../core/analyze/analysis';
import { compare, type Score } from '../../core/analyze/compare';
import { OVERLAYS } from '../../core/render/views';
import { isSolverId } from '../../core/solve/solvers';
import type { FromReport, Report } from '../../protocol/report';
import { fileName } from '../commands/export';
import { guarded, register } from '../commands/register';
import { findTarget, solvable } from '../commands/target';
import { drive } from '../driver';
import type { Facts } from '../state/facts';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { problemText } from '../views/diagnostics';
import { loadPage } from './page';
import { analysisTable, scoreTable } from './tables';

/** A report on one state of one maze, as far as it has been worked out. */
interface Subject {
  kind: 'analysis' | 'scores';
  session: Session;
  facts: Facts;
  control: AbortController;
  analysis?: Analysis;
  scores: Score[];
}

/** The table of Analyze or of Compare Solvers. It follows edits, and closes with its maze. */
export class ReportPanel {
  private panel?: WebviewPanel;
  private subject?: Subject;
  private readonly listeners: Disposable;

  constructor(
    private readonly sessions: Sessions,
    private readonly extension: Uri,
  ) {
    this.listeners = Disposable.from(
      sessions.onDidChange((session) => session === this.subject?.session && this.changed(this.subject)),
      register({
        analyze: (uri?: unknown) => this.open('analysis', uri),
        compare: (uri?: unknown) => this.open('scores', uri),
      }),
    );
  }

  dispose(): void {
    this.panel?.dispose();
    this.listeners.dispose();
  }

  private async open(kind: Subject['kind'], uri: unknown): Promise<void> {
    const { session } = solvable(await findTarget(this.sessions, uri, true));
    if (this.panel) this.panel.reveal(undefined, true);
    else {
      this.panel = window.createWebviewPanel('maze.report', '', {
        viewColumn: ViewColumn.Beside,
        preserveFocus: true,
      });
      this.panel.webview.onDidReceiveMessage((message: FromReport) => guarded(() => this.receive(message)));
      this.panel.onDidDispose(() => {
        this.subject?.control.abort();
        this.panel = this.subject = undefined;
      });
      loadPage(this.panel, this.extension, 'report');
    }
    await this.workOut(kind, session);
  }

  private changed({ kind, session, facts }: Subject): void {
    if (!this.sessions.has(session)) this.panel?.dispose();
    else if (session.facts === facts) this.send();
    else void guarded(() => this.workOut(kind, session));
  }

  private async workOut(kind: Subject['kind'], session: Session): Promise<void> {
    this.subject?.control.abort();
    const { facts } = session;
    const subject: Subject = (this.subject = {
      kind,
      session,
      facts,
      control: new AbortController(),
      scores: [],
    });
    this.send();
    const { maze } = await facts.reading();
    if (maze && kind === 'analysis') subject.analysis = await facts.analysis(maze);
    else if (maze) {
      const task = compare(maze, session.plan, (score) => {
        subject.scores.push(score);
        this.send();
      });
      await drive(task, AbortSignal.any([facts.signal, subject.control.signal]), t('Comparing the solvers'));
    }
    this.send();
  }

  private send(): void {
    if (!this.subject || !this.panel) return;
    const { kind, session, analysis, scores } = this.subject;
    const name = fileName(session.document.uri);
    const title = kind === 'analysis' ? t('Analysis of {0}', name) : t('Solvers on {0}', name);
    const problem = session.shown.reading?.problems.at(0);
    const table = kind === 'analysis' ? analysisTable(session, analysis) : scoreTable(session, scores);
    const report: Report = { title, ...(problem ? { note: problemText(problem), rows: [] } : table) };
    this.panel.title = title;
    void this.panel.webview.postMessage(report);
  }

  private async receive(message: FromReport): Promise<void> {
    const session = this.subject?.session;
    if (message.type === 'ready' || !session) return this.send();
    this.sessions.focus(session);
    const overlay = OVERLAYS.find((name) => name === message.action);
    if (isSolverId(message.action)) session.pick = message.action;
    const isShown = session.mode.kind === 'overlay' && session.mode.overlay === overlay;
    await session.show(
      isShown ? { kind: 'plain' } : overlay ? { kind: 'overlay', overlay } : { kind: 'run' },
    );
  }
}
