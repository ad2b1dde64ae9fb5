import { element } from './dom';

const SVG = 'http://www.w3.org/2000/svg';

/** Lines on a square of 16. The page may load no font and no image. */
const ICONS = {
  draw: 'M2.5 13.5l.8-3.3 7.7-7.7 2.5 2.5-7.7 7.7zM9.3 4.2l2.5 2.5',
  zoomOut: 'M11.5 7a4.5 4.5 0 1 0-9 0 4.5 4.5 0 0 0 9 0M10.3 10.3l3.7 3.7M5 7h4',
  zoomIn: 'M11.5 7a4.5 4.5 0 1 0-9 0 4.5 4.5 0 0 0 9 0M10.3 10.3l3.7 3.7M5 7h4M7 5v4',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  play: 'M4.5 2.5l9 5.5-9 5.5z',
  pause: 'M4.5 3.5h2v9h-2zM9.5 3.5h2v9h-2z',
  back: 'M12.5 3.5L6 8l6.5 4.5zM3.5 3.5v9',
  forward: 'M3.5 3.5L10 8l-6.5 4.5zM12.5 3.5v9',
};

export const button = (id: string, onclick: () => void): HTMLButtonElement =>
  element('button', { id, className: 'tool', onclick });

/** Gives a button its icon, and the name that it has for a screen reader and in its tooltip. */
export function dress(target: HTMLButtonElement, icon: keyof typeof ICONS, name: string, key?: string): void {
  // A click is lost if what was pressed is replaced before it is let go.
  if (target.ariaLabel === name) return;
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.ariaHidden = 'true';
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', ICONS[icon]);
  target.replaceChildren(svg);
  target.ariaLabel = name;
  target.title = key ? `${name} (${key})` : name;
}
