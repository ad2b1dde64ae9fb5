import picocolors from 'picocolors';
import { Shade } from '../core/render/shade';

const colours = picocolors.createColors(true);
const { black, white, bold } = colours;

const PAINTS: Partial<Record<Shade, (text: string) => string>> = {
  [Shade.Wall]: (text) => colours.bgWhite(white(text)),
  [Shade.Path]: (text) => colours.bgGreen(black(text)),
  [Shade.Best]: (text) => colours.bgCyanBright(black(text)),
  [Shade.Backtracked]: colours.yellow,
  [Shade.Explored]: (text) => colours.bgCyan(black(text)),
  [Shade.Queued]: (text) => colours.bgBlueBright(black(text)),
  [Shade.CrossedOut]: colours.bgBlackBright,
  [Shade.Nearest]: (text) => colours.bgYellow(black(text)),
  [Shade.Fault]: colours.bgRed,
  [Shade.Start]: (text) => colours.bgBlue(bold(text)),
  [Shade.Goal]: (text) => colours.bgMagenta(bold(text)),
};

export const paint = (shade: Shade, text: string): string => PAINTS[shade]?.(text) ?? text;
