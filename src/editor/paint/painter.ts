import {
  Disposable,
  Position,
  Range,
  type TextEditor,
  TextEditorRevealType,
  window,
  workspace,
} from 'vscode';
import { sceneOf } from '../../core/render/views';
import { cellMeant } from '../commands/target';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { SceneDecorator, LASTING, LONGEST_LINE } from './scene-decorator';
import { DecorationSender, Decorations, type Viewport } from './decorations';
import { isLeftToPreview, Pace } from './pace';
import { cursorCellStyle, noteStyle } from './styles';

/**
 * The columns that are painted in full. The editor lays out every range of a visible line again at each move
 * of the cursor, which took a second with 2,000 columns painted.
 */
const COLUMNS = 420;
/** Square cells are twice as wide, so fewer of them fill a screen. */
const SQUARE_COLUMNS = 240;
/** The lines beyond the view are painted too, up to this many cells and lines. */
const MARGIN_CELLS = 2000;
const MARGIN_LINES = 60;
/** The columns that are kept in sight on each side of the walker. */
const SURROUNDINGS = 4;

/** Sideways, the editor scrolls only as far as it must, which would leave the walker on the edge. */
const withSurroundings = ({ start, end }: Range): Range =>
  new Range(
    start.with({ character: Math.max(0, start.character - SURROUNDINGS) }),
    end.translate(0, SURROUNDINGS),
  );

/** Paints what is in view, in every editor that shows a maze. */
export class Painter {
  private readonly sender = new DecorationSender();
  /** The outline moves with every key, so it is sent apart. */
  private readonly cursors = new DecorationSender();
  /** The column that each editor is painted round. */
  private readonly centres = new WeakMap<TextEditor, number>();
  /** The cell where each editor last showed the walker. */
  private readonly walkers = new WeakMap<TextEditor, number | undefined>();
  private readonly pace = new Pace((session) => this.changed(session));
  private readonly listeners: Disposable;

  constructor(private readonly sessions: Sessions) {
    const paintAll = (): void => window.visibleTextEditors.forEach((editor) => this.paint(editor));
    this.listeners = Disposable.from(
      this.sender,
      this.cursors,
      this.pace,
      sessions.onDidChange((session) => this.pace.changed(session)),
      window.onDidChangeVisibleTextEditors(paintAll),
      window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => this.paint(textEditor)),
      // No event tells of scrolling sideways, but the cursor is where the user looks.
      window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (this.centre(textEditor, textEditor.selection.active.character)) this.paint(textEditor);
        else this.outline(textEditor);
      }),
      workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('maze') && paintAll()),
    );
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private changed(session: Session): void {
    const { reading, scene } = session.shown;
    const cell = isLeftToPreview(session) ? undefined : scene?.walker?.cell;
    const walker = reading?.drawing && cell !== undefined && session.cellRange(reading.drawing, cell);
    for (const editor of window.visibleTextEditors) {
      if (editor.document !== session.document) continue;
      // While the walker rests, the user is free to scroll away from it.
      if (walker && cell !== this.walkers.get(editor)) {
        editor.revealRange(withSurroundings(walker), TextEditorRevealType.InCenterIfOutsideViewport);
        this.centre(editor, walker.start.character);
      }
      this.walkers.set(editor, cell);
      this.paint(editor);
    }
  }

  /** Tells whether the centre has moved. A small move is not worth painting all the walls again. */
  private centre(editor: TextEditor, column: number): boolean {
    const isFar = Math.abs(column - (this.centres.get(editor) ?? Infinity)) > COLUMNS / 16;
    if (isFar) this.centres.set(editor, column);
    return isFar;
  }

  private paint(editor: TextEditor): void {
    const session = this.sessions.of(editor.document);
    const { reading, scene, busy, others = [] } = session?.shown ?? {};
    this.outline(editor);
    if (!session || !reading) return this.sender.paint(editor, new Decorations(), busy ? LASTING : []);

    const settings = workspace.getConfiguration('maze', editor.document);
    const look = {
      walls: settings.get('paintWalls', true),
      square: settings.get('squareCells', true),
      isLeftToPreview: isLeftToPreview(session),
    };
    const decorations = new Decorations();
    for (const { drawing } of [reading, ...others.map((other) => other.reading)]) {
      if (!drawing) continue;
      const decorator = new SceneDecorator(
        session,
        drawing,
        (drawing === reading.drawing && scene) || sceneOf(drawing),
        look,
        decorations,
      );
      decorator.paint(
        this.windowOf(editor, drawing.grid.width, decorator.squared ? SQUARE_COLUMNS : COLUMNS),
      );
    }
    const { top, bottom } = this.windowOf(editor, 1, COLUMNS);
    const [from, to] = [top, bottom].map((line) => session.offsetAt(new Position(line, 0)));
    const notes = reading.notes?.slice(
      Math.max(0, reading.notes.indexAt(from)),
      reading.notes.indexAt(to) + 1,
    );
    notes?.starts.forEach((_, index) =>
      decorations.add('note', noteStyle, session.rangeOf(notes.span(index))),
    );
    this.sender.paint(editor, decorations);
  }

  /** A click on the right half of a square cell puts the cursor before the next, so the cell that is meant is shown. */
  private outline(editor: TextEditor): void {
    const session = this.sessions.of(editor.document);
    const { reading, playback, others = [] } = session?.shown ?? {};
    const decorations = new Decorations();
    const isShown = editor.selection.isEmpty && editor.selection.active.character < LONGEST_LINE && !playback;
    for (const { drawing } of reading && isShown ? [reading, ...others.map((other) => other.reading)] : []) {
      const cell = session && drawing && cellMeant(session, drawing, editor.selection);
      if (session && drawing && cell)
        decorations.add('cursor', cursorCellStyle, session.cellRange(drawing, cell));
    }
    this.cursors.paint(editor, decorations);
  }

  private windowOf(editor: TextEditor, width: number, columns: number): Viewport {
    const { visibleRanges, document, selection } = editor;
    const top = visibleRanges[0]?.start.line ?? 0;
    const bottom = (visibleRanges.at(-1)?.end.line ?? 0) + 1;
    const margin = Math.min(MARGIN_LINES, Math.ceil(MARGIN_CELLS / Math.min(width, COLUMNS)));
    const centre = this.centres.get(editor) ?? selection.active.character;
    const left = Math.max(0, centre - columns / 2);
    return {
      top: Math.max(0, top - margin),
      bottom: Math.min(document.lineCount, bottom + margin),
      left,
      right: left + columns,
    };
  }
}
