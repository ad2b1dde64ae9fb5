import type { Lines } from '../text/lines';
import { refuse } from '../text/problem';
import type { Block } from './block';
import { fieldsOf } from './edges';
import { isRuler } from './rulers';

/** Files that hold a map as something other than a square grid, by what stands near their top. */
const FOREIGN = [
  [
    'graph',
    /^\s*(strict\s+)?(di)?graph\b.*\{|(^ *\w+ *(->|--) *\w+[ ;]*\r?\n?){3}|(^ *[A-Z\d]+ *: *[A-Z\d]+([ ,]+[A-Z\d]+)+ *\r?\n?){3}/m,
  ],
  ['packed-layer', /encoding"?\s*[=:]\s*"base64"/],
  ['markup', /<(\w+)>[^<\r\n]*<\/\1>\s*<\1>|<tile gid=/],
  ['occupancy-map', /^occupied_thresh:|^P[25]\s+(#.*\s+)?\d+\s+\d+\s+255\b/m],
  ['hexagons', /\\_+\/ +\\_+\/|\/ \\ \/ \\/],
] as const;

export function refuseForeign(lines: Lines): void {
  const top = lines.content.slice(0, 2000);
  for (const [code, sign] of /[a-z/:>]/.test(top) ? FOREIGN : [])
    if (sign.test(top)) refuse(code, lines.first);
}

/** Numbers in rows and columns may be data: a table under different names, an edge a line, or an adjacency matrix. */
export function refuseData({ rows }: Block, lines: Lines): void {
  if (!/^\s*\d/.test(rows.head(0))) return;
  const cells = fieldsOf(rows.head(0));
  const above = lines.indexAt(rows.starts[0]) - 1;
  const names =
    above < 0
      ? []
      : lines
          .head(above)
          .split(/[,;\t]/)
          .map((name) => /\p{L}+/u.exec(name)?.[0] ?? '');
  if (
    cells.length > 1 &&
    new Set(names.filter(Boolean)).size === cells.length &&
    !isRuler(lines.head(above), '')
  )
    refuse('data-table', lines.span(above));

  if (
    rows.count < 5 ||
    (cells.length > 3 && (cells.length !== rows.count || rows.count > 100 || cells[0] !== '0'))
  )
    return;
  const values = Array.from(rows.slice(0, 100).starts, (_, y) => fieldsOf(rows.head(y)).map(Number));
  const isEdgeList =
    cells.length > 1 &&
    new Set(values.flat()).size > 4 &&
    values.every(([from, to]) => from !== to && Number.isInteger(from + to));
  const isMatrix = values.every(
    (row, y) => row[y] === 0 && row.some(Boolean) && row.every((value, x) => value === values[x]?.[y]),
  );
  if (cells.length <= 3 ? isEdgeList : isMatrix) refuse('graph', rows.first);
}
