import type { Maze } from '../../maze/maze';
import type { Reading } from '../../read/read';
import { SHORTEST, solve } from '../../solve/solve';
import type { Task } from '../../task';
import { parseDirections } from './directions';
import { alongLegs, judgeMarks, judgeWalk, type Walk } from './judge';
import { parseMarked } from './marked';
import { type Convention, parsePositions } from './positions';

/** With no fault the route is valid. With no cells either, it rightly says that there is none. */
export interface Verdict extends Walk {
  shortest: number | null;
  convention?: Convention;
}

export type Unreadable = 'unreadable' | 'ambiguous';

/** Judges a route that someone else's program printed. */
export function* checkRoute(text: string, maze: Maze, reading: Reading): Task<Verdict | Unreadable> {
  const walk = yield* walkOf(text, maze, reading);
  if (typeof walk === 'string') return walk;
  const { moves: shortest } = yield* solve(maze, SHORTEST);
  if (walk) return { ...walk, shortest };
  const fault =
    shortest === null ? undefined : ({ code: 'route-exists', args: [], cell: maze.start } as Walk['fault']);
  return { cells: [], ordered: true, shortest, fault };
}

/** Gives nothing for a text which says that there is no route. */
function* walkOf(
  text: string,
  maze: Maze,
  reading: Reading,
): Task<Omit<Verdict, 'shortest'> | Unreadable | undefined> {
  if (/^\s*no (solution|path|route)\b/i.test(text)) return undefined;
  const start = maze.grid.position(maze.start);
  const bare = withoutLabels(text);
  const legs = /[^\s\d,;]/.test(bare) ? parseDirections(bare, maze.moves === 8) : undefined;
  if (legs) return legs === 'ambiguous' ? legs : yield* judgeWalk(maze, alongLegs(start, legs));

  const marked = /^\s*[([]*\d+,\s*\d+[)\]]/.test(bare) ? undefined : yield* parseMarked(text, maze, reading);
  if (marked) return marked.includes(1) ? yield* judgeMarks(maze, marked) : undefined;
  const list = parsePositions(bare, start);
  if (!list) return 'unreadable';
  const { positions, ...convention } = list;
  return { ...(yield* judgeWalk(maze, positions.values())), convention };
}

/** Programs print `Path:` before a route and `Length: 12` after it, or put it in a field of JSON. */
function withoutLabels(text: string): string {
  const field = /"(?:path|route|solution)"\s*:\s*([^]*?)(?:,\s*"\w+"\s*:(?!\s*\d+\s*\}\s*[,\]])|\}\s*$)/.exec(
    text,
  );
  if (field) return field[1];
  return text
    .split(/\r\n?|\n/)
    .filter(
      (line) =>
        !/^[\p{L} ]{3,40}[:=]\s*[\d.]+[\p{L} ]{0,12}$/u.test(line.trim()) ||
        /^(up|down|left|right)/i.test(line),
    )
    .map((line) =>
      line.replace(/^\s*\p{L}{3}[\p{L}\d ()]{0,40}[:=]/u, (label) =>
        /^\s*(row|col|up|down|left|right)/i.test(label) ? label : '',
      ),
    )
    .join('\n');
}
