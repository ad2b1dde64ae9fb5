import { isDirectionWord } from './directions';

const NONE = /^\W{0,8}(?:\w+[:,] )?(?:there is )?no (?:solution|path|route)\b/i;
const FIELD = /["'](?:path|route|solution|moves|directions)["']\s*:\s*(?=["'[])/i;
/** `Path:` or `Shortest route from (0,0) to (4,4) =`, but not `Path length: 12`. */
const LABEL =
  /\b(?:path|route|solution|moves|directions)\b[^:=\n]{0,60}[:=](?![ \t]*[\d.]+[ \t]*(?:moves|steps|cells)?\.?$)/im;
/** `1.`, `Move 2:` or `Step 3`. In `move 2 right` the number is a count. */
const NUMBERING = /^[ \t]*(?:(?:step|move)? ?#?\d+[.:)](?!\d)|step ?#?\d+ )/gim;
/** `(5 moves)` at the end of a line, unless it counts the one direction before it. */
const TOTAL = /(?<!\b[a-z]|up|down|left|right|north|east|south|west) \(\d+ (?:moves|steps)\)\.?$/i;
/** The name in `Point(1, 2)`. */
const CONSTRUCTOR = /\b(?:point|cell|node|pos|position|coord|pair|tuple)(?=[([{])/gi;
const FILLER = /^(?:then|and|go|moves?|moving|steps?|times?|from|to|row|col|column)$/i;

/** Only the first and the last line count, as a search may say `No path here` on its way to one. */
export function saysThereIsNone(text: string): boolean {
  const whole = text.trim();
  return (
    NONE.test(whole) || NONE.test(whole.slice(whole.lastIndexOf('\n') + 1)) || /^(None|null)$/.test(whole)
  );
}

/** The route alone, without what programs print round one. Lines are dropped only before it and after it. */
export function routeIn(text: string): string {
  const field = FIELD.exec(text);
  if (field) return jsonValue(text, field.index + field[0].length);
  const plain = text.replace(/\r\n?/g, '\n');
  const label = LABEL.exec(plain);
  const lines = plain
    .slice(label ? label.index + label[0].length : 0)
    .replace(NUMBERING, '')
    .replace(CONSTRUCTOR, '')
    .split('\n')
    .map((line) => line.trim().replace(TOTAL, ''));
  return lines.slice(lines.findIndex(isRoute), lines.findLastIndex(isRoute) + 1).join('\n');
}

function isRoute(line: string): boolean {
  const words = line.match(/\p{L}{3,}/gu) ?? [];
  if (!words.every((word) => FILLER.test(word) || isDirectionWord(word))) return false;
  const isTotal = /^(?:(?:moves|steps)\W*\d+|\d+ (?:moves|steps))\W*$/i.test(line);
  return !isTotal && !/^[-=\s]*$/.test(line);
}

/** The string or the array that begins at an offset. */
function jsonValue(text: string, from: number): string {
  if (text[from] !== '[') return text.slice(from + 1, text.indexOf(text[from], from + 1));
  let [at, depth] = [from, 0];
  do depth += +(text[at] === '[') - +(text[at] === ']');
  while (++at < text.length && depth > 0);
  return text.slice(from, at);
}
