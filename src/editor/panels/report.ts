import { commands, Disposable, type Uri, type WebviewPanel } from 'vscode';
import type { Analysis } from '../../core/analyze/analysis';
import { compare, type Score } from '../../core/analyze/compare';
import { OVERLAYS } from '../../core/render/views';
import { isSolverId } from '../../core/solve/solvers';
import type { FromReport, Report } from '../../protocol/report';
import { guarded, register } from '../commands/register';
import { findTarget } from '../commands/find';
import { answered } from '../commands/question';
import { drive } from '../driver';
import type { Facts } from '../state/facts';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { problemText, t } from '../translate';
import { createBeside, loadPage } from './page';
import { analysisTable, scoreTable } from './tables';

/** A report on one state of one maze, as far as it has been worked out. */
interface Subject {
  kind: 'analysis' | 'scores';
  session: Session;
  facts: Facts;
  /** The random solvers' scores hold for this seed only. */
  seed: number;
  control: AbortController;
  analysis?: Analysis;
  scores: Score[];
}

/** The table of Analyze or of Compare Solvers. It follows edits and seeds, and closes with its maze. */
export class ReportPanel {
  private panel?: WebviewPanel;
  private subject?: Subject;
  /** What the page has. Sending it again would replace the row that is being clicked. */
  private sent?: string;
  private readonly listeners: Disposable;

  constructor(
    private readonly sessions: Sessions,
    private readonly extension: Uri,
  ) {
    this.listeners = Disposable.from(
      sessions.onDidChange((session) => session === this.subject?.session && this.changed(this.subject)),
      register({
        analyze: (uri?: unknown, index?: unknown) => this.open('analysis', uri, index),
        compare: (uri?: unknown, index?: unknown) => this.open('scores', uri, index),
      }),
    );
  }

  dispose(): void {
    this.panel?.dispose();
    this.listeners.dispose();
  }

  private async open(kind: Subject['kind'], uri: unknown, index: unknown): Promise<void> {
    const { session } = await answered(await findTarget(this.sessions, uri, index), kind === 'scores');
    if (this.panel) this.panel.reveal(undefined, true);
    else this.panel = this.createPanel();
    await this.workOut(kind, session);
  }

  private createPanel(): WebviewPanel {
    const panel = createBeside('maze.report', '');
    panel.webview.onDidReceiveMessage((message: FromReport) => guarded(() => this.receive(message)));
    panel.onDidDispose(() => {
      this.subject?.control.abort();
      this.panel = this.subject = this.sent = undefined;
    });
    loadPage(panel, this.extension, 'report');
    return panel;
  }

  private changed({ kind, session, facts, seed }: Subject): void {
    if (session.ended) this.panel?.dispose();
    else if (session.facts === facts && (kind === 'analysis' || session.plan.seed === seed)) this.send();
    else void guarded(() => this.workOut(kind, session));
  }

  private async workOut(kind: Subject['kind'], session: Session): Promise<void> {
    this.subject?.control.abort();
    const {
      facts,
      plan: { seed },
    } = session;
    const subject: Subject = (this.subject = {
      kind,
      session,
      facts,
      seed,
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
    const { name } = session;
    const title = kind === 'analysis' ? t('Analysis of {0}', name) : t('Solvers on {0}', name);
    const problem = session.shown.reading?.problems.at(0);
    const table = kind === 'analysis' ? analysisTable(session, analysis) : scoreTable(session, scores);
    const report: Report = { title, ...(problem ? { note: problemText(problem), rows: [] } : table) };
    if (this.sent === JSON.stringify(report)) return;
    this.sent = JSON.stringify(report);
    this.panel.title = title;
    void this.panel.webview.postMessage(report);
  }

  private async receive(message: FromReport): Promise<void> {
    if (message.type === 'ready') {
      this.sent = undefined;
      this.send();
    } else if (this.subject && message.type === 'race')
      await commands.executeCommand('maze.race', message.actions, this.subject.session.document.uri);
    else if (this.subject && message.type === 'choose') {
      this.sessions.focus(this.subject.session);
      await paint(this.subject.session, message.action);
    }
  }
}

/** Paints a solver's run or an overlay. Choosing the overlay that is shown takes it away. */
function paint(session: Session, action: string): Promise<void> {
  const overlay = OVERLAYS.find((name) => name === action);
  if (!overlay) return session.show({ kind: 'run' }, isSolverId(action) ? { pick: action } : {});
  const isShown = session.mode.kind === 'overlay' && session.mode.overlay === overlay;
  return session.show(isShown ? { kind: 'plain' } : { kind: 'overlay', overlay });
}
