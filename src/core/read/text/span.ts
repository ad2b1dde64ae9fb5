/** A stretch of the text, by offsets. */
export interface Span {
  from: number;
  to: number;
}

export interface TextEdit extends Span {
  text: string;
}

/** A number in the text. An edit that changes the maze's size or endpoints rewrites it. */
export interface Numeral extends Span {
  value: number;
}

export const spanOver = (spans: readonly Span[]): Span => ({
  from: spans.reduce((least, { from }) => Math.min(least, from), Infinity),
  to: spans.reduce((most, { to }) => Math.max(most, to), 0),
});

export const numeralsIn = (text: string, { from, to }: Span): Numeral[] =>
  [...text.slice(from, to).matchAll(/-?\d+(?:\.0+\b)?/g)].map(({ 0: digits, index }) => ({
    from: from + index,
    to: from + index + digits.length,
    value: Number(digits),
  }));
