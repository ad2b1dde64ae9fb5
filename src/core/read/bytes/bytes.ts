import type { Task } from '../../task';
import { refuse } from '../text/problem';
import { bmp } from './bmp';
import { type ByteForm, NOWHERE } from './byte-form';
import { maz } from './maz';
import { png } from './png';

const photograph: ByteForm = {
  // JPEG, GIF and WebP.
  matches: (bytes) =>
    /^(\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/s.test(String.fromCharCode(...bytes.subarray(0, 12))),
  toText: () => refuse('photograph', NOWHERE),
};

const BYTE_FORMS: readonly ByteForm[] = [png, bmp, photograph, maz];

/** The task that writes a picture or a binary file as a maze in text, or nothing if these bytes are neither. It may refuse. */
export const textOfBytes = (bytes: Uint8Array): (() => Task<string>) | undefined => {
  const form = BYTE_FORMS.find(({ matches }) => matches(bytes));
  return form && (() => form.toText(bytes));
};
