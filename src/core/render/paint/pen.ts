export interface Point {
  x: number;
  y: number;
}

/** Opaque, and packed as an `ImageData` holds it: red in the lowest byte. */
export type Colour = number;

export const hexOf = (colour: Colour): string =>
  `#${(((colour & 255) << 16) | (colour & 0xff00) | ((colour >> 16) & 255)).toString(16).padStart(6, '0')}`;

/** In a usual font the middle of a digit is this share of the size above its base. */
export const HALF_DIGIT = 0.36;

export interface Lettering {
  size: number;
  /** Which part of the text is at its point. Up and down, that is the middle of a digit. */
  anchor: 'start' | 'middle' | 'end';
  bold?: boolean;
}

/** What a picture is drawn with. The canvas, SVG and pixels each have one, and none of them knows a maze. */
export interface Pen {
  /** Convex, with its corners clockwise. */
  polygon(colour: Colour, corners: readonly Point[]): void;
  disc(colour: Colour, centre: Point, radius: number): void;
  /** With round ends. */
  line(colour: Colour, from: Point, to: Point, width: number): void;
  text(colour: Colour, at: Point, text: string, lettering: Lettering): void;
}

export const cornersOf = (left: number, top: number, right: number, bottom: number): Point[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export const moved = ({ x, y }: Point, right: number, down: number): Point => ({ x: x + right, y: y + down });
