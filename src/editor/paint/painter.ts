import { Disposable, type TextEditor, TextEditorRevealType, window, workspace } from 'vscode';
import { drive, ignoreCancellation } from '../driver';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { Canvas, Coats } from './canvas';
import { Brush, LASTING, type Window } from './brush';

/** The columns on each side of the cursor that are painted at once, and those that follow when all is quiet. */
const NEAR = 160;
const FAR = 2100;
const IDLE = 800;
/** The lines beyond the view are painted too, up to this many characters (fewer in a wide maze) and lines. */
const MARGIN = 4000;
const MOST_MARGIN = 60;

/** Paints what is in view, in every editor that shows a maze. */
export class Painter {
  private readonly canvas = new Canvas();
  private readonly jobs = new WeakMap<TextEditor, AbortController>();
  /** The column that each editor was last painted round. */
  private readonly centres = new WeakMap<TextEditor, number>();
  private readonly listeners: Disposable;

  constructor(private readonly sessions: Sessions) {
    const paintAll = (): void => window.visibleTextEditors.forEach((editor) => this.paint(editor));
    this.listeners = Disposable.from(
      this.canvas,
      sessions.onDidChange((session) => this.changed(session)),
      window.onDidChangeVisibleTextEditors(paintAll),
      window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => this.paint(textEditor)),
      // No event tells of scrolling sideways, but the cursor is where the user looks.
      window.onDidChangeTextEditorSelection(({ textEditor, selections: [{ active }] }) => {
        if (Math.abs(active.character - (this.centres.get(textEditor) ?? 0)) > NEAR / 8)
          this.paint(textEditor);
      }),
      workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('maze') && paintAll()),
    );
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private changed(session: Session): void {
    const { reading, scene } = session.shown;
    const walker = reading?.drawing && scene?.walker && session.cellRange(reading.drawing, scene.walker.cell);
    for (const editor of window.visibleTextEditors) {
      if (editor.document !== session.document) continue;
      if (walker) editor.revealRange(walker, TextEditorRevealType.InCenterIfOutsideViewport);
      this.paint(editor, walker?.start.character);
    }
  }

  private paint(editor: TextEditor, centre = editor.selection.active.character): void {
    this.jobs.get(editor)?.abort();
    const session = this.sessions.of(editor.document);
    const { reading, scene, busy } = session?.shown ?? {};
    const drawing = reading?.drawing;
    if (!session || !drawing || !scene)
      return this.canvas.paint(editor, new Coats(), busy && !reading ? LASTING : []);

    const job = new AbortController();
    this.jobs.set(editor, job);
    this.centres.set(editor, centre);
    const settings = workspace.getConfiguration('maze', editor.document);
    const look = { walls: settings.get('paintWalls', true), square: settings.get('squareCells', true) };
    const width = session.rangeOf(drawing.layout.strips.span(drawing.layout.strips.count - 1)).end.character;
    const isCurrent = (): boolean => !job.signal.aborted && session.shown.scene === scene;
    const pass = async (reach: number): Promise<void> => {
      if (!isCurrent()) return;
      const view = windowOf(editor, centre, reach, width);
      const coats = await drive(new Brush(session, drawing, scene, look).paint(view), job.signal).catch(
        ignoreCancellation,
      );
      if (coats && isCurrent()) this.canvas.paint(editor, coats);
    };
    void pass(NEAR);
    if (Math.max(width, drawing.grid.width) > NEAR) setTimeout(() => void pass(FAR), IDLE);
  }
}

function windowOf(
  { visibleRanges, document }: TextEditor,
  centre: number,
  reach: number,
  width: number,
): Window {
  const columns = Math.min(Math.max(width, 1), 2 * reach);
  const margin = Math.min(MOST_MARGIN, 2 + Math.floor((width > NEAR ? MARGIN / 4 : MARGIN) / columns));
  const left = Math.max(0, centre - reach);
  return {
    top: Math.max(0, (visibleRanges[0]?.start.line ?? 0) - margin),
    bottom: Math.min(document.lineCount, (visibleRanges.at(-1)?.end.line ?? 0) + 1 + margin),
    left,
    right: Math.max(centre + reach, left + 1.5 * reach),
  };
}
