import { Shade, SHADES } from '../../core/render/shade';
import { isEndpoint } from '../model/lattice';

/** Channels from 0 to 255, and alpha from 0 to 1. */
export type Colour = readonly [red: number, green: number, blue: number, alpha: number];

/** A theme's colours, made opaque and packed as an `ImageData` holds them. */
export interface Palette {
  /** By shade. */
  fills: Int32Array;
  /** By shade, where a ribbon or a pin is drawn on top. */
  grounds: Int32Array;
  /** By `shade * 256 + wall share`, for a pixel that many cells share. */
  blends: Int32Array;
  /** By shade, as CSS and at full strength, for lines and marks. */
  inks: string[];
  foreground: string;
}

/** Zoomed out, walls are only texture, and would drown the shades that tell something. */
const FAR_WALL_STRENGTH = 0.7;
const GROUND_STRENGTH = 0.16;

function over(ground: Colour, [red, green, blue, own]: Colour, alpha = own): Colour {
  const mix = (under: number, above: number): number => Math.round(under + (above - under) * alpha);
  return [mix(ground[0], red), mix(ground[1], green), mix(ground[2], blue), 1];
}

const pack = ([red, green, blue]: Colour): number => red | (green << 8) | (blue << 16) | (255 << 24);
const css = ([red, green, blue]: Colour): string => `rgb(${red} ${green} ${blue})`;

/** `colours` are by shade, and the floor's is what the others are laid over. */
export function paletteOf(colours: readonly Colour[], foreground: Colour): Palette {
  const floor = colours[Shade.Floor];
  const fills = colours.map((colour) => over(floor, colour));
  const groundOf = (shade: Shade): Colour =>
    shade === Shade.Path || isEndpoint(shade) ? over(floor, colours[shade], GROUND_STRENGTH) : fills[shade];
  const blendOf = (shade: Shade, wallShare: number): Colour => {
    if (shade >= Shade.Path) return colours[shade];
    const ground = shade === Shade.Wall ? floor : fills[shade];
    const strength = shade > Shade.Wall ? FAR_WALL_STRENGTH / 2 : FAR_WALL_STRENGTH;
    return over(ground, fills[Shade.Wall], (wallShare / 255) * strength);
  };
  return {
    fills: Int32Array.from(SHADES, (shade) => pack(shade >= Shade.Path ? colours[shade] : fills[shade])),
    grounds: Int32Array.from(SHADES, (shade) => pack(groundOf(shade))),
    blends: Int32Array.from({ length: SHADES.length * 256 }, (_, at) => pack(blendOf(at >> 8, at & 255))),
    inks: colours.map(css),
    foreground: css(foreground),
  };
}
