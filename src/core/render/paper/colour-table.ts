import { nearestColorIndex } from 'gifenc';
import type { Colour } from '../paint/pen';

const MOST = 256;

/** The colours of an indexed image, in the order in which they come. Once it is full, the nearest stands in. */
export class ColourTable {
  readonly channels: number[][] = [];
  private readonly indexes = new Map<Colour, number>();

  /** The first colours are sure of their places. */
  constructor(first: Iterable<Colour>) {
    for (const colour of first) this.indexOf(colour);
  }

  indexOf(colour: Colour): number {
    let index = this.indexes.get(colour);
    if (index !== undefined) return index;
    const rgb = [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];
    index = this.channels.length < MOST ? this.channels.push(rgb) - 1 : nearestColorIndex(this.channels, rgb);
    this.indexes.set(colour, index);
    return index;
  }

  /** Writes the index of each pixel. */
  convert(pixels: Int32Array, indexes: Uint8Array): void {
    for (let at = 0, last = ~pixels[0], index = 0; at < pixels.length; at++) {
      if (pixels[at] !== last) index = this.indexOf((last = pixels[at]));
      indexes[at] = index;
    }
  }
}
