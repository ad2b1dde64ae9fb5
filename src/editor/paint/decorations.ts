import {
  type DecorationOptions,
  type DecorationRenderOptions,
  type Range,
  type TextEditor,
  type TextEditorDecorationType,
  window,
} from 'vscode';

/** The lines to paint, and the columns to paint in full. The ends are not in it. */
export interface Viewport {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** The ranges of one style, and a hash of them. */
export interface StyledRanges {
  style: () => DecorationRenderOptions;
  items: (Range | DecorationOptions)[];
  hash: number;
}

/** The decorations for an editor, by the name of their style. */
export class Decorations extends Map<string, StyledRanges> {
  add(
    name: string,
    style: StyledRanges['style'],
    range: Range,
    renderOptions?: DecorationOptions['renderOptions'],
  ): void {
    let styled = this.get(name);
    if (!styled) this.set(name, (styled = { style, items: [], hash: 0 }));
    styled.items.push(renderOptions ? { range, renderOptions } : range);
    const { start, end } = range;
    const place =
      Math.imul(start.line, 40_009) + Math.imul(start.character, 20_011) + end.character + 7 * end.line;
    styled.hash = renderOptions ? NaN : (Math.imul(styled.hash, 92_821) + place) | 0;
  }
}

/** Sends decorations to editors: only the styles whose ranges have changed. */
export class DecorationSender {
  private readonly types = new Map<string, TextEditorDecorationType>();
  private readonly painted = new WeakMap<TextEditor, Map<string, string>>();

  /** Styles that `keep` names stay as they are. */
  paint(editor: TextEditor, decorations: Decorations, keep: readonly string[] = []): void {
    const painted = this.painted.get(editor) ?? new Map<string, string>();
    this.painted.set(editor, painted);
    for (const [name, type] of this.types) {
      if (!decorations.has(name) && !keep.includes(name) && painted.delete(name))
        editor.setDecorations(type, []);
    }
    for (const [name, { style, items, hash }] of decorations) {
      const signature = `${editor.document.version} ${items.length} ${hash}`;
      if (painted.get(name) === signature && !Number.isNaN(hash)) continue;
      const type = this.types.get(name) ?? window.createTextEditorDecorationType(style());
      this.types.set(name, type);
      editor.setDecorations(type, items as Range[]);
      painted.set(name, signature);
    }
  }

  dispose(): void {
    for (const type of this.types.values()) type.dispose();
  }
}
