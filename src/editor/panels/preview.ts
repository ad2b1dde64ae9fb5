import { Disposable, Uri, ViewColumn, type WebviewPanel, window, workspace } from 'vscode';
import { moveEnd, setWalls } from '../../core/edit/cells';
import type { FromPreview, ToPreview } from '../../protocol/preview';
import { edit } from '../commands/apply';
import { openRoom } from '../commands/edit';
import { fileName } from '../commands/export';
import { guarded, register } from '../commands/register';
import { playbackOf, reveal } from '../commands/replay';
import { drawn, findTarget, targetOf } from '../commands/target';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { describe } from '../views/hover';
import { cellOf, Feed } from './feed';
import { previewLabels } from './labels';
import { loadPage } from './page';

const TYPE = 'maze.preview';

/** The picture beside the text. There is one, and it shows the current maze. */
export class Preview {
  private panel?: WebviewPanel;
  private session?: Session;
  private hover = new AbortController();
  private readonly feed = new Feed((message) => this.post(message));
  private readonly listeners: Disposable;

  constructor(
    private readonly sessions: Sessions,
    private readonly extension: Uri,
  ) {
    this.listeners = Disposable.from(
      sessions.onDidChange(
        (session) => (session === sessions.current || session === this.session) && this.update(),
      ),
      register({ preview: (uri?: unknown) => this.open(uri) }),
      window.registerWebviewPanelSerializer(TYPE, {
        deserializeWebviewPanel: (panel, state?: { document?: string }) =>
          this.restore(panel, state?.document),
      }),
    );
  }

  dispose(): void {
    this.feed.reset();
    this.listeners.dispose();
  }

  private async open(uri: unknown): Promise<void> {
    await findTarget(this.sessions, uri, true);
    if (this.panel) this.panel.reveal(undefined, true);
    else
      this.attach(
        window.createWebviewPanel(TYPE, t('Maze Preview'), {
          viewColumn: ViewColumn.Beside,
          preserveFocus: true,
        }),
      );
  }

  private async restore(panel: WebviewPanel, uri?: string): Promise<void> {
    this.attach(panel);
    // The file may have gone since.
    const document =
      uri && (await workspace.openTextDocument(Uri.parse(uri)).then(undefined, () => undefined));
    if (document && !this.sessions.current) this.sessions.focus(this.sessions.open(document));
  }

  private attach(panel: WebviewPanel): void {
    this.panel?.dispose();
    this.panel = panel;
    panel.onDidDispose(() => {
      this.feed.reset();
      this.panel = this.session = undefined;
    });
    panel.webview.onDidReceiveMessage((message: FromPreview) => guarded(() => this.receive(message)));
    loadPage(panel, this.extension, 'preview');
  }

  private post(message: ToPreview): void {
    void this.panel?.webview.postMessage(message);
  }

  /** A hidden panel has no page. When it is shown again, the new page asks for everything. */
  private update(afresh = false): void {
    if (!this.panel?.visible) return;
    const session = this.sessions.current;
    if (afresh || session !== this.session) {
      this.session = session;
      this.feed.reset();
      this.panel.title = session ? t('Preview {0}', fileName(session.document.uri)) : t('Maze Preview');
      this.post({
        type: 'labels',
        labels: previewLabels(),
        document: session?.document.uri.toString() ?? '',
      });
    }
    void this.feed.send(session);
  }

  private async receive(message: FromPreview): Promise<void> {
    if (message.type === 'ready') return this.update(true);
    const { session } = this;
    if (!session?.shown.reading?.drawing) return;
    const target = drawn(await targetOf(session));
    const { drawing } = target;
    const cell = (index: number): number => cellOf(drawing.grid, index);
    switch (message.type) {
      case 'hover': {
        this.hover.abort();
        this.hover = new AbortController();
        const { address, lines } = await describe(session, drawing, cell(message.index), this.hover.signal);
        return this.post({
          type: 'hover',
          index: message.index,
          lines: [[...address, lines[0]].join(' · '), ...lines.slice(1)],
        });
      }
      case 'reveal':
        return reveal(session, cell(message.index));
      case 'solve':
        return session.show({ kind: 'run' });
      case 'play':
        return (await playbackOf(session))?.play();
      case 'pause':
        return session.shown.playback?.pause();
      case 'seek':
        return (await playbackOf(session))?.seek(message.step);
      case 'draw':
        return edit(target, setWalls(drawing, message.indexes.map(cell), message.wall));
      case 'move': {
        const from = cell(message.from);
        return edit(
          target,
          moveEnd(
            drawing,
            from === drawing.start ? 'start' : 'goal',
            openRoom(target, cell(message.to)),
            from,
          ),
        );
      }
    }
  }
}
