/** A number that someone has typed, if it lies in a range and, unless `whole` is false, has no fraction. */
export function parseNumber(text: string, least: number, most: number, whole = true): number | undefined {
  const value = text.trim() ? Number(text) : NaN;
  return value >= least && value <= most && (!whole || Number.isInteger(value)) ? value : undefined;
}
