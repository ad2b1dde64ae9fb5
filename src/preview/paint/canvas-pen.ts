import {
  type Colour,
  HALF_DIGIT,
  hexOf,
  type Lettering,
  type Pen,
  type Point,
} from '../../core/render/paint/pen';

export class CanvasPen implements Pen {
  private readonly family = getComputedStyle(document.body).fontFamily;
  /** To set any of these costs the parsing of a string. */
  private colour?: Colour;
  private font?: string;

  constructor(private readonly context: CanvasRenderingContext2D) {
    context.lineCap = 'round';
  }

  polygon(colour: Colour, corners: readonly Point[]): void {
    const context = this.begin(colour);
    for (const { x, y } of corners) context.lineTo(x, y);
    context.fill();
  }

  disc(colour: Colour, { x, y }: Point, radius: number): void {
    const context = this.begin(colour);
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }

  line(colour: Colour, from: Point, to: Point, width: number): void {
    const context = this.begin(colour);
    context.lineWidth = width;
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    context.stroke();
  }

  text(colour: Colour, { x, y }: Point, text: string, { size, anchor, bold }: Lettering): void {
    const context = this.begin(colour);
    const font = `${bold ? 600 : 400} ${Math.round(size)}px ${this.family}`;
    if (font !== this.font) context.font = this.font = font;
    context.textAlign = anchor === 'middle' ? 'center' : anchor;
    context.fillText(text, x, y + HALF_DIGIT * size);
  }

  private begin(colour: Colour): CanvasRenderingContext2D {
    const { context } = this;
    if (colour !== this.colour) context.fillStyle = context.strokeStyle = hexOf((this.colour = colour));
    context.beginPath();
    return context;
  }
}
