import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { eventually, until, type Workbench } from '../support/editor';

/** A row and a column of the picture, counted from 1. */
export type Place = [row: number, col: number];

/** The preview's picture. */
export class Canvas {
  private constructor(readonly frame: Frame) {}

  static async find(workbench: Workbench): Promise<Canvas> {
    return new Canvas(await workbench.webview('body[data-maze] #maze[data-scale]'));
  }

  async point(...place: Place): Promise<void> {
    const { x, y } = await this.centre(place);
    const box = await until(
      'the canvas',
      async () => (await this.frame.locator('#maze').boundingBox()) ?? false,
    );
    await this.frame.page().mouse.move(box.x + x, box.y + y, { steps: 4 });
  }

  /** With one place, this is a click. */
  async drag(from: Place, to = from): Promise<void> {
    const { mouse } = this.frame.page();
    // Playwright's own hover waits until nothing lies over the canvas.
    await this.frame.locator('#maze').hover({ position: await this.centre(from) });
    await mouse.down();
    if (to !== from) await this.point(...to);
    await mouse.up();
  }

  /** Clicks cells within one turn of the page, so that no answer can come between the clicks. */
  async clickAtOnce(...places: Place[]): Promise<void> {
    const points = await Promise.all(places.map((place) => this.centre(place)));
    await this.frame.locator('#maze').evaluate((canvas, points) => {
      const { left, top } = canvas.getBoundingClientRect();
      for (const { x, y } of points) {
        const init = { clientX: left + x, clientY: top + y, pointerId: 1, isPrimary: true, bubbles: true };
        for (const type of ['pointerdown', 'pointerup']) canvas.dispatchEvent(new PointerEvent(type, init));
      }
    }, points);
  }

  /** Waits until the middle of a cell has, or has not, the theme's colour for the path or a wall. */
  expectColour(place: Place, name: 'path' | 'wall', has = true): Promise<void> {
    return eventually(async () => {
      const { x, y } = await this.centre(place);
      // The very middle may have a number.
      return (await this.pixel(x, y - (await this.scale()) / 4)) === (await this.colour(name));
    }, has);
  }

  async countPixels(name: 'path' | 'wall'): Promise<number> {
    return this.frame.locator('#maze').evaluate(
      (canvas: HTMLCanvasElement, colour) => {
        const { data } = canvas
          .getContext('2d')
          ?.getImageData(0, 0, canvas.width, canvas.height) as ImageData;
        let count = 0;
        for (let at = 0; at < data.length; at += 4)
          count += +(`${data[at]},${data[at + 1]},${data[at + 2]}` === colour);
        return count;
      },
      await this.colour(name),
    );
  }

  /** What is written on the picture when it is next painted, in the order of writing. */
  texts(): Promise<string> {
    return this.frame.locator('#maze').evaluate(async (canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('2d') as CanvasRenderingContext2D;
      let texts: string[] = [];
      const { fillText, putImageData } = CanvasRenderingContext2D.prototype;
      context.putImageData = (...args) => ((texts = []), putImageData.apply(context, args));
      context.fillText = (...args) => (texts.push(args[0]), fillText.apply(context, args));
      dispatchEvent(new KeyboardEvent('keydown', { key: '0' }));
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      return texts.join(' ');
    });
  }

  async scale(): Promise<number> {
    return Number(await this.frame.locator('#maze').getAttribute('data-scale'));
  }

  private centre(place: Place): Promise<{ x: number; y: number }> {
    return this.frame.locator('#maze').evaluate(
      ({ dataset: { left, top, scale } }, [row, col]) => ({
        x: Number(left) + (col - 0.5) * Number(scale),
        y: Number(top) + (row - 0.5) * Number(scale),
      }),
      place,
    );
  }

  private pixel(x: number, y: number): Promise<string | undefined> {
    return this.frame
      .locator('#maze')
      .evaluate(
        (canvas: HTMLCanvasElement, [x, y]) =>
          canvas.getContext('2d')?.getImageData(x, y, 1, 1).data.slice(0, 3).join(),
        [x, y],
      );
  }

  private async colour(name: string): Promise<string> {
    const css = await this.frame.evaluate((name) => {
      const probe = document.body.appendChild(document.createElement('i'));
      probe.style.color = `var(--vscode-maze-${name}Background)`;
      const { color } = getComputedStyle(probe);
      probe.remove();
      return color;
    }, name);
    return css.match(/\d+/g)?.slice(0, 3).join() ?? assert.fail(`The theme has no ${name} colour.`);
  }
}
