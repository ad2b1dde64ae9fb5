import { eachStretch, type Task } from './task';

/**
 * Rows of one-character cells as text, with no string made per cell or row. `codeAt` gives an ASCII code. At most one
 * character stands between two cells, and `rowGlue` between two rows.
 */
export function* asciiText(
  height: number,
  width: number,
  separator: string,
  rowGlue: string,
  codeAt: (y: number, x: number) => number,
): Task<string> {
  const pitch = separator.length + 1;
  const between = code(separator || ' ');
  const rowLength = width * pitch - separator.length;
  const stride = rowLength + rowGlue.length;
  const bytes = new Uint8Array(height * stride + 1);
  yield* eachStretch(
    height,
    width,
    (y, from, to) => {
      // With no separator, what is written after a cell is written over by the next.
      for (let x = from, at = y * stride + from * pitch; x < to; x++, at += pitch) {
        bytes[at] = codeAt(y, x);
        bytes[at + 1] = between;
      }
      for (let index = 0; index < rowGlue.length; index++)
        bytes[y * stride + rowLength + index] = rowGlue.charCodeAt(index);
    },
    2,
  );
  return new TextDecoder().decode(bytes.subarray(0, Math.max(0, height * stride - rowGlue.length)));
}

export const code = (char: string): number => char.charCodeAt(0);
