import type { Area, CloseUp } from '../../core/render/details';

/** The share of the view that is asked for beyond each side, so that a short pan shows no gap. */
const MARGIN = 0.25;
/** Zoomed in this far since it asked, the page asks for less. */
const MOST_SPARE = 8;

const sizeOf = ({ left, top, right, bottom }: Area): number => (right - left) * (bottom - top);

/** The close-up to ask for, given what is in view. It is the same object for as long as the last one serves. */
export function closeUpFor(needed: CloseUp | undefined, asked: CloseUp | undefined): CloseUp | undefined {
  if (!needed) return undefined;
  const { left, top, right, bottom, isLarge } = needed;
  const covers =
    asked && asked.left <= left && asked.top <= top && asked.right >= right && asked.bottom >= bottom;
  if (covers && asked.isLarge === isLarge && sizeOf(asked) <= MOST_SPARE * Math.max(64, sizeOf(needed)))
    return asked;
  const [across, down] = [right - left, bottom - top].map((length) => Math.ceil(length * MARGIN));
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down, isLarge };
}
