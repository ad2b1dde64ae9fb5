/** So many moves in one direction. */
export interface Leg {
  direction: number;
  count: number;
}

const NAMES = [
  'u n up north ^ ↑ ⬆',
  'r e right east > → ➡',
  'd s down south v ↓ ⬇',
  'l w left west < ← ⬅',
  'ne ur northeast upright ↗',
  'se dr southeast downright ↘',
  'sw dl southwest downleft ↙',
  'nw ul northwest upleft ↖',
].map((names) => names.split(' '));

const directionNamed = (name: string): number => NAMES.findIndex((names) => names.includes(name));

/**
 * Reads `RRDDL`, `N E S W`, arrows or words, with counts before or after them.
 * `ambiguous` is for counts that could belong to either side, as in `R2D`.
 */
export function parseDirections(text: string, diagonals: boolean): Leg[] | 'ambiguous' | undefined {
  const plain = text
    .toLowerCase()
    .replace(/\b(north|south|up|down)-(?=east|west|left|right)/g, (whole, first: string) =>
      diagonals ? first : whole,
    )
    .replace(/-+>|=>|\b(then|and|go|move|steps?|times?)\b|\ufe0f/g, ' ')
    .replace(/(?<=\p{L})\s*→\s*(?=\p{L})/gu, ' ')
    .replace(/\s*[x×*](?=\s*\d)\s*|(?<=\d)\s*[x×*]\s*/g, '');
  const groups = plain.split(/[\s,;.:|'"()[\]{}-]+/).filter(Boolean);
  const isList =
    groups.length > 1 && groups.every((group) => group.replace(/\d/g, '').length <= 2 || group.length > 6);
  const tokens = groups.map((group) =>
    (group.match(/\d+|[a-z]+|[^]/gu) ?? []).flatMap((token) => {
      const direction = directionNamed(token);
      const isWhole =
        /\d/.test(token) || (direction >= 0 && (direction < 4 || token.length > 2 || (diagonals && isList)));
      return isWhole ? token : [...token];
    }),
  );
  const flat = tokens.flat();
  const isCount = (token: string | undefined): boolean => /^\d/.test(token ?? '');
  if (flat.every(isCount) || flat.some((token) => !isCount(token) && directionNamed(token) < 0))
    return undefined;

  const [before, after] = [0, -1].map((end) =>
    tokens.some((group) => group.length > 1 && isCount(group.at(end))),
  );
  const leads = isCount(flat[0]) || (!isCount(flat.at(-1)) && before && !after);
  if (!leads && !isCount(flat.at(-1)) && !after && flat.some(isCount)) return 'ambiguous';
  const side = leads ? -1 : 1;
  if (flat.some((token, index) => isCount(token) && (isCount(flat[index - side]) || !flat[index - side])))
    return undefined;
  return flat.flatMap((token, index) =>
    isCount(token)
      ? []
      : { direction: directionNamed(token), count: isCount(flat[index + side]) ? +flat[index + side] : 1 },
  );
}
