import { Buffer } from 'buffer';
import { decode } from 'bmp-ts';
import { each } from '../../task';
import { type ByteForm, decoded, viewOf } from './byte-form';
import { inkOf } from './inks';
import { textOfPicture } from './picture';

export const bmp: ByteForm = {
  // `BM`, and then the length of a header.
  matches: (bytes) =>
    bytes.length > 26 && viewOf(bytes).getUint16(0) === 0x424d && viewOf(bytes).getUint32(14, true) < 256,
  *toText(bytes) {
    const [columns, rows] = [18, 22].map((at) => Math.abs(viewOf(bytes).getInt32(at, true)));
    const { width, height, data } = decoded(columns, rows, () =>
      decode(Buffer.from(bytes), { toRGBA: true, maxResolutionInMP: Infinity }),
    );
    const inks = new Uint8Array(width * height);
    // Few programs mean anything by a BMP's fourth byte.
    yield* each(height, 2 * width, (y) => {
      for (let pixel = y * width; pixel < (y + 1) * width; pixel++)
        inks[pixel] = inkOf(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2], 255);
    });
    return yield* textOfPicture({ width, height, inks });
  },
};
