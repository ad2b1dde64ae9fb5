import { eachStretch, type Task } from '../../task';
import { type ByteForm, decoded, refuseBroken, viewOf } from './byte-form';
import { inkOf, type Inks } from './inks';
import { textOfPicture } from './picture';
import { chunksOf, passesOf, type PngChunks } from './png-samples';
import { LATTICE_KEYWORD, parseLattice } from './pixel-lattice';
import { STATED_KEYWORD } from './stated-cells';

export const png: ByteForm = {
  matches: (bytes) => bytes.length > 24 && viewOf(bytes).getUint32(0) === 0x89504e47,
  *toText(bytes) {
    const picture = decoded(viewOf(bytes).getUint32(16), viewOf(bytes).getUint32(20), () => chunksOf(bytes));
    return yield* textOfPicture(
      yield* inksOf(picture),
      parseLattice(picture.text[LATTICE_KEYWORD]),
      picture.text[STATED_KEYWORD],
    );
  },
};

export function* inksOf(picture: PngChunks): Task<Inks> {
  const { width, height, depth, channels, palette, alphas } = picture;
  let passes;
  try {
    passes = yield* passesOf(picture);
  } catch (error) {
    return refuseBroken(error);
  }
  const inks = new Uint8Array(width * height);
  // Of a channel of 16 bits, the first 8 tell the ink.
  const [bits, size] = [Math.min(8, depth), Math.ceil(depth / 8)];
  const most = 2 ** bits - 1;
  const byValue = Uint8Array.from({ length: most + 1 }, (_, value) => {
    const grey = (value * 255) / most;
    if (!palette || 3 * value >= palette.length) return inkOf(grey, grey, grey, 255);
    return inkOf(palette[3 * value], palette[3 * value + 1], palette[3 * value + 2], alphas?.[value] ?? 255);
  });
  const [green, blue] = channels > 2 ? [size, 2 * size] : [0, 0];
  const alpha = channels % 2 ? 0 : (channels - 1) * size;
  for (const { bytes, stride, rows, cols, top, left, down, across } of passes) {
    yield* eachStretch(rows, cols, (y, from, to) => {
      let pixel = (top + y * down) * width + left + from * across;
      for (let x = from; x < to; x++, pixel += across) {
        const bit = x * depth;
        const at = y * stride + 1 + (depth < 8 ? bit >> 3 : x * channels * size);
        inks[pixel] =
          channels === 1
            ? byValue[(bytes[at] >> (8 - bits - (bit & 7))) & most]
            : inkOf(bytes[at], bytes[at + green], bytes[at + blue], alpha ? bytes[at + alpha] : 255);
      }
    });
  }
  return { width, height, inks };
}
