import { decode, type DecodedPng } from 'fast-png';
import { each, type Task } from '../../task';
import { type ByteForm, decoded, viewOf } from './byte-form';
import { inkOf, type Inks } from './inks';
import { drawnIn } from './picture';
import { LATTICE_KEYWORD, parseLattice } from './pixel-lattice';
import { STATED_KEYWORD } from './stated-cells';

export const png: ByteForm = {
  matches: (bytes) => bytes.length > 24 && viewOf(bytes).getUint32(0) === 0x89504e47,
  *toText(bytes) {
    const picture = decoded(viewOf(bytes).getUint32(16), viewOf(bytes).getUint32(20), () => decode(bytes));
    return yield* drawnIn(
      yield* inksOf(picture),
      parseLattice(picture.text[LATTICE_KEYWORD]),
      picture.text[STATED_KEYWORD],
    );
  },
};

function* inksOf({ width, height, data, depth, channels, palette }: DecodedPng): Task<Inks> {
  const inks = new Uint8Array(width * height);
  const most = 2 ** depth - 1;
  const scale = 255 / most;
  const isIndexed = channels === 1 && depth <= 8;
  const byValue = Uint8Array.from({ length: isIndexed ? most + 1 : 0 }, (_, value) => {
    const [red, green = red, blue = red, alpha = 255] = palette?.[value] ?? [value * scale];
    return inkOf(red, green, blue, alpha);
  });
  const stride = Math.ceil((width * depth) / 8);
  const [green, blue] = channels > 2 ? [1, 2] : [0, 0];
  yield* each(height, 2 * width, (y) => {
    for (let x = 0, pixel = y * width; x < width; x++, pixel++) {
      const [bit, at] = [x * depth, pixel * channels];
      if (isIndexed) inks[pixel] = byValue[(data[y * stride + (bit >> 3)] >> (8 - depth - (bit & 7))) & most];
      else
        inks[pixel] = inkOf(
          data[at] * scale,
          data[at + green] * scale,
          data[at + blue] * scale,
          channels % 2 ? 255 : data[at + channels - 1] * scale,
        );
    }
  });
  return { width, height, inks };
}
