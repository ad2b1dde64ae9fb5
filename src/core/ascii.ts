import { each, type Task } from './task';

/** Rows of one-character cells as text, with no string made per cell. `codeAt` gives an ASCII code. */
export function* asciiRows(
  height: number,
  width: number,
  separator: string,
  codeAt: (y: number, x: number) => number,
): Task<string[]> {
  const pitch = separator.length + 1;
  const bytes = new TextEncoder().encode(` ${separator}`.repeat(width)).subarray(0, (width - 1) * pitch + 1);
  const decoder = new TextDecoder();
  const rows: string[] = [];
  yield* each(height, width + 64, (y) => {
    for (let x = 0; x < width; x++) bytes[x * pitch] = codeAt(y, x);
    rows.push(decoder.decode(bytes));
  });
  return rows;
}

export const code = (char: string): number => char.charCodeAt(0);
