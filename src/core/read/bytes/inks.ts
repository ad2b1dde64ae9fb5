/** What a pixel is, as far as a maze goes. Of two inks, the lower is the darker as a rule. */
export const enum Ink {
  Dark,
  Blue,
  Red,
  Green,
  Yellow,
  Light,
}

export const INK_COUNT = 6;

/** A picture with an ink for each pixel, in reading order. */
export interface Inks {
  width: number;
  height: number;
  inks: Uint8Array;
}

/** Channels that differ by less than this are a grey. */
const GREY = 72;

/** Each channel runs to 255. What is transparent shows white paper. */
export function inkOf(red: number, green: number, blue: number, alpha: number): Ink {
  if (alpha < 128) return Ink.Light;
  const most = Math.max(red, green, blue);
  const least = Math.min(red, green, blue);
  if (most - least < GREY) return most + least < 256 ? Ink.Dark : Ink.Light;
  if (most === red) return green - least > (most - least) / 2 ? Ink.Yellow : Ink.Red;
  return most === green ? Ink.Green : Ink.Blue;
}
