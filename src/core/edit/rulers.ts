import { isRuler } from '../read/locate/rulers';
import type { Drawing } from '../read/read';
import { applyEdits, insertion, type TextEdit } from './text-edit';

const lineStart = (text: string, at: number): number =>
  Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1)) + 1;

/** The label after this one: `col8` after `col7`, `F` after `E`, and in a packed ruler `0` after `9`. */
function nextLabel(label: string, isPacked: boolean): string {
  if (/\d$/.test(label))
    return label.replace(/\d+$/, (digits) => `${isPacked ? (+digits + 1) % 10 : +digits + 1}`);
  const rest = label.slice(0, -1);
  if (/z$/i.test(label))
    return (rest ? nextLabel(rest, false) : label === 'Z' ? 'A' : 'a') + (label.endsWith('Z') ? 'A' : 'a');
  return rest + String.fromCharCode(label.charCodeAt(label.length - 1) + 1);
}

/** Keeps the labels above a grid as many as its columns, when it gains some or loses some. */
export function rulerEdits({ layout: { strips } }: Drawing, added: number): TextEdit[] {
  const { text } = strips;
  const to = text.slice(0, lineStart(text, strips.starts[0])).trimEnd().length;
  const from = lineStart(text, to);
  const line = text.slice(from, to);
  if (added === 0 || !isRuler(line, '')) return [];
  const isPacked = !/[^\s,;][\s,;|]+[^\s,;]/.test(line);
  const labels = [...line.matchAll(isPacked ? /\S/g : /[^\s,;"|]+/g)];
  const endOf = (back: number): number =>
    from + labels[labels.length - back].index + labels[labels.length - back][0].length;
  if (added < 0) return labels.length + added > 0 ? [{ from: endOf(1 - added), to: endOf(1), text: '' }] : [];
  let [label] = labels[labels.length - 1];
  const glue = text.slice(endOf(2), endOf(1) - label.length);
  return [
    insertion(
      endOf(1),
      Array.from({ length: added }, () => glue + (label = nextLabel(label, isPacked))).join(''),
    ),
  ];
}

/** The edits of a grid's rows, as one that also numbers those rows afresh. */
export function withRowNumbers({ layout: { strips }, sheet }: Drawing, edits: TextEdit[]): TextEdit[] {
  if (!sheet.stated.hasRowNumbers) return edits;
  const { text, whole } = strips;
  const from = lineStart(text, whole.from);
  let number = parseInt(text.slice(from, whole.from).replace('"', ''));
  const renumber = (label: string): string =>
    `${number++}`.padStart(label.startsWith(' ') || /^ /.test(text[from]) ? label.length : 0);
  return [
    {
      from,
      to: whole.to,
      text: applyEdits(text, edits, from, whole.to).replace(/(?<=^"?) *\d+/gm, renumber),
    },
  ];
}
