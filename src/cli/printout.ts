import { constants } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Printout, PrintoutReader } from '../core/analyze/route/printout';
import { problem } from '../core/read/text/problem';
import { Failure } from './failure';
import { chunksOf, withFile } from './input';
import { problemLines } from './question';

const MOST = constants.MAX_STRING_LENGTH;
const LONGEST_BOM = 3;

/** What a program has printed to a file, or to standard input for `-`. It may be several times the size of its maze. */
export const readPrintout = (file: string): Promise<Printout> =>
  withFile(file, async () => {
    const reader = new PrintoutReader();
    for await (const piece of decoded(chunksOf(file))) {
      if (reader.size === 0 && /^(\ufffdPNG|GIF8[79]a)/.test(piece))
        throw Failure.at(file, 'A route cannot be read from a picture. Give it as text, JSON or SVG.');
      if (reader.size + piece.length > MOST)
        throw Failure.at(file, problemLines(problem('too-long', { from: 0, to: 0 }, MOST)));
      reader.add(piece);
    }
    return reader.end();
  });

/** Windows PowerShell's `>` writes UTF-16, with a byte-order mark. */
async function* decoded(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let bytes: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    bytes = decoder ? chunk : Buffer.concat([bytes, chunk]);
    if (bytes.length >= LONGEST_BOM) decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    if (decoder) yield decoder.decode(bytes, { stream: true });
  }
  yield decoder ? decoder.decode() : legacyHookDecode(bytes);
}
