import { isEndpoint, printColourOf, Shade, SHADES } from '../shade';
import type { Colour } from './pen';
import { ALL_WALL } from './pyramid';

/** Channels from 0 to 255, and alpha from 0 to 1. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

/** The colours of a theme or of paper. All but `blends` and `text` are by shade. */
export interface Palette {
  /** For lines and markers, and for cells too small to have them. */
  fills: Int32Array;
  /** For the cell under a line or a marker. */
  grounds: Int32Array;
  /** For a faint line on a fill. */
  strikes: Int32Array;
  /** For a number on a fill. */
  letters: Int32Array;
  /** By `shade * 16 + wall share`, for a pixel that many cells share. */
  blends: Int32Array;
  text: Colour;
}

/** Zoomed out, walls are only texture, and would drown the shades that tell something. */
const FAR_WALL_STRENGTH = 0.7;
const GROUND_STRENGTH = 0.18;
const STRIKE_STRENGTH = 0.45;

const DARK: Rgba = [20, 24, 29, 1];
const WHITE: Rgba = [255, 255, 255, 1];

function over(ground: Rgba, [red, green, blue, own]: Rgba, alpha = own): Rgba {
  const mix = (under: number, above: number): number => Math.round(under + (above - under) * alpha);
  return [mix(ground[0], red), mix(ground[1], green), mix(ground[2], blue), 1];
}

const pack = ([red, green, blue]: Rgba): Colour => red | (green << 8) | (blue << 16) | (255 << 24);
const isLight = ([red, green, blue]: Rgba): boolean => 0.25 * red + 0.65 * green + 0.1 * blue > 128;

/** `colours` are by shade, and the floor's is what the others are laid over. */
export function paletteOf(colours: readonly Rgba[], text: Rgba): Palette {
  const floor = colours[Shade.Floor];
  const fills = colours.map((colour, shade: Shade) =>
    over(floor, colour, shade >= Shade.Path ? 1 : colour[3]),
  );
  const isDrawnOn = (shade: Shade): boolean =>
    shade === Shade.Path || shade === Shade.Best || isEndpoint(shade);
  const blendOf = (shade: Shade, wallShare: number): Rgba => {
    if (shade >= Shade.Path) return fills[shade];
    const ground = shade === Shade.Wall ? floor : fills[shade];
    const strength = shade > Shade.Wall ? FAR_WALL_STRENGTH / 2 : FAR_WALL_STRENGTH;
    return over(ground, fills[Shade.Wall], (wallShare / ALL_WALL) * strength);
  };
  const byShade = (colourOf: (fill: Rgba, shade: Shade) => Rgba): Int32Array =>
    Int32Array.from(SHADES, (shade) => pack(colourOf(fills[shade], shade)));
  return {
    fills: byShade((fill) => fill),
    grounds: byShade((fill, shade) => (isDrawnOn(shade) ? over(floor, fill, GROUND_STRENGTH) : fill)),
    strikes: byShade((fill) => over(fill, text, STRIKE_STRENGTH)),
    letters: byShade((fill) => (isLight(fill) ? DARK : WHITE)),
    blends: Int32Array.from({ length: SHADES.length * 16 }, (_, at) => pack(blendOf(at >> 4, at & ALL_WALL))),
    text: pack(text),
  };
}

export function paperPalette(): Palette {
  const channel = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return paletteOf(
    SHADES.map(printColourOf).map((hex): Rgba => [channel(hex, 1), channel(hex, 3), channel(hex, 5), 1]),
    DARK,
  );
}
