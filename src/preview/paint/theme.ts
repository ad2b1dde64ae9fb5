import { type Palette, paletteOf, type Rgba } from '../../core/render/paint/palette';
import { printColourOf, type Shade, SHADES, themeColourOf } from '../../core/render/shade';

const variableOf = (id: string): string => `--vscode-${id.replaceAll('.', '-')}`;

const cssColourOf = (shade: Shade): string =>
  `var(${variableOf(themeColourOf(shade))}, ${printColourOf(shade)})`;

/** Calls back now, and whenever the editor rewrites the page's variables for a new theme. */
export function watchTheme(use: (palette: Palette) => void): void {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.hidden = true;
  const resolve = (colour: string): Rgba => {
    probe.style.color = colour;
    const [red, green, blue, alpha = 1] =
      getComputedStyle(probe)
        .color.match(/[\d.]+/g)
        ?.map(Number) ?? [];
    return [red, green, blue, alpha];
  };
  const read = (): void =>
    use(paletteOf(SHADES.map(cssColourOf).map(resolve), resolve(`var(${variableOf('editor.foreground')})`)));
  const observer = new MutationObserver(read);
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['class'] });
  read();
}
