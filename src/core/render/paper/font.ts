import { vectorChar } from '@jscad/modeling/src/text';
import type { Point } from '../paint/pen';

// Pixels are lettered in Hershey's simplex font, whose glyphs are lines. It has only ASCII.

/** The height of a digit, as a share of the size of the text, and in the font's own units. */
const DIGIT_HEIGHT = 0.66;
const FONT_DIGIT = 21;
const FONT_HEIGHT = 14;
/** The font is wider than those of a screen. */
const NARROWING = 0.9;

const glyphOf = (input: string, size: number): ReturnType<typeof vectorChar> =>
  vectorChar({ input, height: (size * DIGIT_HEIGHT * FONT_HEIGHT) / FONT_DIGIT });

/** A script that the font lacks is measured as it would be in an SVG: a Chinese character is a square. */
const advanceOf = (char: string, size: number): number =>
  char < '\x7f'
    ? glyphOf(char, size).width * (char === ' ' ? 0.65 : NARROWING)
    : size * (char < '\u2e80' ? 0.62 : 1);

export const widthOf = (text: string, size: number): number =>
  [...text].reduce((width, char) => width + advanceOf(char, size), 0);

/** The lines of a text that begins at a point, which is level with the middle of its digits. */
export function strokesOf(text: string, { x, y }: Point, size: number): Point[][] {
  const base = y + (size * DIGIT_HEIGHT) / 2;
  return [...text].flatMap((char) => {
    const left = x;
    x += advanceOf(char, size);
    return glyphOf(char, size).segments.map((line) =>
      line.map(([right, up]) => ({ x: left + right * NARROWING, y: base - up })),
    );
  });
}

/** Breaks a text into lines, between words or between Chinese characters. */
export function wrapped(text: string, size: number, width: number): string[] {
  const lines = [''];
  for (const word of text.split(/(?<= )|(?=\p{Script=Han})/u)) {
    if (widthOf((lines[lines.length - 1] + word).trimEnd(), size) > width) lines.push('');
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd()).filter(Boolean);
}
