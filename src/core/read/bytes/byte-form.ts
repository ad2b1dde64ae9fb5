import { MAX_CELLS } from '../../maze/grid';
import type { Task } from '../../task';
import { refuse } from '../text/problem';

/** A kind of file that is no text. It is read by being written as text. */
export interface ByteForm {
  matches: (bytes: Uint8Array) => boolean;
  toText: (bytes: Uint8Array) => Task<string>;
}

/** Bytes have no lines, so their problems are all shown at the start. */
export const NOWHERE = { from: 0, to: 0 };

export const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length);

export const refuseBroken = (error: unknown): never =>
  refuse('bad-picture', NOWHERE, error instanceof Error ? error.message : String(error));

/** Decodes a picture whose header gives this size, unless that is past the limit. */
export function decoded<Picture>(width: number, height: number, decode: () => Picture): Picture {
  if (width * height > MAX_CELLS) refuse('too-large', NOWHERE, height, width, MAX_CELLS);
  try {
    return decode();
  } catch (error) {
    return refuseBroken(error);
  }
}

/** `+-+` drawn as `+---+`, which has room for a mark. */
export const widened = (drawing: string): string =>
  drawing.replace(
    /([-+| ])([- SE\d])/g,
    (_, line: string, room: string) => line + (room === '-' ? '---' : ` ${room} `),
  );
