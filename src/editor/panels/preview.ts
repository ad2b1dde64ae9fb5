import { commands, Disposable, Uri, type WebviewPanel, window, workspace } from 'vscode';
import { cellOf } from '../../core/render/picture';
import type { FromPreview, PreviewState, ToPreview } from '../../protocol/preview';
import { buildWalls, moveTo } from '../commands/edit';
import { findTarget } from '../commands/find';
import { guarded, register } from '../commands/register';
import { playbackOf } from '../commands/replay';
import { drawn, type Drawn, focusText, reveal, targetOf } from '../commands/target';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { captionOf } from '../views/caption';
import { describe } from '../views/hover';
import { FrameSender } from './frames';
import { previewLabels } from './labels';
import { createBeside, loadPage } from './page';

const TYPE = 'maze.preview';

/** The picture beside the text. There is one, and it shows the current maze. */
export class Preview {
  private panel?: WebviewPanel;
  private session?: Session;
  private hover = new AbortController();
  private readonly frames = new FrameSender((lanes) => this.post({ type: 'lanes', lanes }));
  private readonly listeners: Disposable;

  constructor(
    private readonly sessions: Sessions,
    private readonly extension: Uri,
  ) {
    this.listeners = Disposable.from(
      sessions.onDidChange(
        (session) => (session === sessions.current || session === this.session) && this.update(),
      ),
      register({
        preview: (uri?: unknown, options?: { takesFocus?: boolean }) => this.open(uri, !options?.takesFocus),
        'preview.undo': () => this.inText('undo'),
        'preview.redo': () => this.inText('redo'),
      }),
      window.registerWebviewPanelSerializer(TYPE, {
        deserializeWebviewPanel: (panel, state?: { document?: string }) =>
          this.restore(panel, state?.document),
      }),
    );
  }

  dispose(): void {
    this.frames.reset();
    this.listeners.dispose();
  }

  private async open(uri: unknown, preserveFocus: boolean): Promise<void> {
    await findTarget(this.sessions, uri);
    if (this.panel) this.panel.reveal(undefined, preserveFocus);
    else this.attach(createBeside(TYPE, t('Maze Preview'), preserveFocus));
  }

  private async restore(panel: WebviewPanel, uri?: string): Promise<void> {
    this.attach(panel);
    // The file may have gone since.
    const document =
      uri && (await workspace.openTextDocument(Uri.parse(uri)).then(undefined, () => undefined));
    if (document && !this.sessions.current) this.sessions.focus(this.sessions.adopt(document));
  }

  private attach(panel: WebviewPanel): void {
    this.panel?.dispose();
    this.panel = panel;
    panel.onDidDispose(() => {
      this.frames.reset();
      this.panel = this.session = undefined;
    });
    panel.onDidChangeViewState(() => this.update());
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
      this.frames.reset();
      this.panel.title = session ? t('Preview {0}', session.name) : t('Maze Preview');
      this.post({
        type: 'labels',
        labels: previewLabels(),
        document: session?.document.uri.toString() ?? '',
      });
    }
    if (!session || !isRecording(session)) this.post({ type: 'state', state: stateOf(session) });
    const { scene, rivals = [], playback, run, busy } = session?.shown ?? {};
    if (session && scene && !isRecording(session)) {
      const race = playback?.race;
      this.frames.send({
        scenes: [scene, ...rivals],
        race,
        label: run && session.labelFor(race?.runs ?? [run]),
      });
    } else if (!scene && !busy) this.post({ type: 'lanes', lanes: [] });
    if (!scene) this.frames.reset();
  }

  /** What is drawn here is undone in the text, whose editor must have the focus for that moment. */
  private async inText(command: 'undo' | 'redo'): Promise<void> {
    if (!this.session) return;
    if (this.session.awaits(command)) return this.session.take(command);
    await focusText(this.session);
    await commands.executeCommand(command);
    this.panel?.reveal();
  }

  private async receive(message: FromPreview): Promise<void> {
    const { session } = this;
    if (message.type === 'look') return this.frames.look(message.closeUp);
    if (message.type === 'ready') {
      this.frames.look(undefined);
      return this.update(true);
    }
    if (!session) return;
    switch (message.type) {
      case 'hover':
        return this.explain(session, message.lane, message.index);
      case 'label':
        return session.setLabel(message.label);
      case 'solve':
        return commands.executeCommand(
          'maze.solve',
          session.document.uri,
          session.place.selection ? undefined : session.shown.reading?.index,
        );
      case 'play':
        return (await playbackOf(session))?.play();
      case 'pause':
        return session.shown.playback?.pause();
      case 'seek':
        return (await playbackOf(session))?.seek(message.step);
      case 'reveal':
        return reveal(session, cellOf(drawn(await targetOf(session)).drawing.grid, message.index));
      case 'draw':
      case 'move':
        return session.inTurn(async () => applyGesture(drawn(await targetOf(session)), message));
    }
  }

  private async explain(session: Session, lane: number, index: number): Promise<void> {
    const drawing = session.shown.reading?.drawing;
    if (!drawing) return;
    this.hover.abort();
    this.hover = new AbortController();
    const signal = AbortSignal.any([this.hover.signal, session.facts.signal]);
    const { address, lines } = await describe(session, drawing, cellOf(drawing.grid, index), signal, lane);
    const [kind, ...history] = lines;
    this.post({ type: 'hover', index, lines: [[...address, kind].join(' · '), ...history] });
  }
}

function applyGesture(
  target: Drawn,
  gesture: Extract<FromPreview, { type: 'draw' | 'move' }>,
): Promise<void> {
  const { drawing } = target;
  const cell = (index: number): number => cellOf(drawing.grid, index);
  if (gesture.type === 'draw') return buildWalls(target, gesture.indexes.map(cell), gesture.wall);
  const from = cell(gesture.from);
  const role = from === drawing.start ? 'start' : 'goal';
  return moveTo(target, role, cell(gesture.to), from);
}

/** While a replay is being recorded, the slider that asked for it must stay under the pointer, and the lanes in their places. */
const isRecording = ({ mode, shown }: Session): boolean =>
  (mode.kind === 'replay' || mode.kind === 'race') && !!shown.busy && !shown.run;

function stateOf(session?: Session): PreviewState {
  if (!session) return { caption: t('Open a maze to see it here.') };
  const { run, playback } = session.shown;
  const place = run && (playback?.race ?? { at: run.steps, steps: run.steps, runs: [run] });
  return {
    caption: captionOf(session),
    run: place && {
      at: place.at,
      steps: place.steps,
      playing: !!playback?.playing,
      label: session.labelFor(place.runs) ?? 'none',
    },
  };
}
