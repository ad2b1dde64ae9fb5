import type { Task } from '../task';
import { peel } from './body';
import { readConsole } from './console';
import { refuseForeign } from './foreign';
import { readJson } from './json';
import type { Keys } from './keys';
import { lineAt, type Lines } from './lines';
import { findLiteral, readLiteral, unwrap } from './literal';
import { readMovingAi } from './moving-ai';
import { refuseCode, sectionsOf } from './notes';
import { type Findings, refuse } from './problem';
import type { Sheet } from './sheet';
import { chooseSplit } from './split';
import { isMark } from './symbols';
import { readThin } from './thin';

/** Tries the exact forms, and then the plain grid. `lines` are `all` without the comments and keys. */
export function* findSheet(all: Lines, lines: Lines, keys: Keys, findings: Findings): Task<Sheet> {
  const exact = (yield* readMovingAi(lines)) ?? (yield* readJson(lines, keys, findings));
  if (exact) return exact;

  const sections = yield* sectionsOf(lines);
  const largest = sections.reduce((most, section) => Math.max(most, sizeOf(section)), 0);
  const section = sections.find((candidate) => sizeOf(candidate) >= largest / 2);
  const console = section && (yield* readConsole(section));
  if (console) return console;

  const alone = sections.length === 1 && sections[0].count >= lines.count - 1;
  if (!alone) refuseCode(lines);
  if (keys.walls === undefined && keys.start === undefined) refuseForeign(lines);
  const open = findLiteral(lines);
  if (open >= 0) return (yield* readLiteral(lines.text, open, keys, findings))[0];

  const start = lines.count ? lines.span(0) : { from: 0, to: 0 };
  if (!section) refuse((yield* lines.every((index) => lines.isBlank(index))) ? 'empty' : 'no-grid', start);
  const { rows, header, trailer } = yield* peel(section);
  // A line of dashes or digits in a page of prose is no maze.
  if (rows.count === 1 && !alone && !header.length && ![...rows.head(0)].some(isMark) && !keys.start) {
    if (!(yield* lines.every((index) => lines.isBlank(index) || lines.starts[index] === rows.starts[0]))) {
      refuse('no-grid', start);
    }
  }
  if (sections.some((other) => other !== section && other.count > 2 && sizeOf(other) >= largest / 4)) {
    findings.guess('one-of-several', lineAt(all, rows.starts[0]).line);
  }
  const strips = yield* unwrap(rows);
  return {
    ...((yield* readThin(strips)) ?? (yield* chooseSplit(strips, keys.pitch, findings))),
    header,
    trailer,
  };
}

const sizeOf = ({ whole }: Lines): number => whole.to - whole.from;
