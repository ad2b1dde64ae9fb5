import type { Task } from '../task';
import { peel } from './body';
import { readConsole } from './console';
import { Fields } from './fields';
import { refuseForeign } from './foreign';
import { readJson } from './json';
import type { Keys } from './keys';
import type { Lines } from './lines';
import { findLiteral, readLiteral, scanLiteral, unwrap } from './literal';
import { alignFirstRow, liftLabels, openQuotes } from './margins';
import { readMovingAi } from './moving-ai';
import { type Page, pageOf } from './notes';
import { type Findings, refuse } from './problem';
import { isPicture, refuseCode, refuseData, refuseDocument } from './prose';
import { firstOfSeveral } from './several';
import type { Sheet } from './sheet';
import { chooseSplit } from './split';
import { readThin } from './thin';

const sizeOf = ({ whole }: Lines): number => whole.to - whole.from;

/** Tries the exact forms, and then the plain grid. `lines` are the text's, without its comments and keys. */
export function* findSheet(lines: Lines, keys: Keys, findings: Findings): Task<Sheet> {
  const exact = (yield* readMovingAi(lines)) ?? (yield* readJson(lines, keys, findings));
  if (exact) return exact;

  const page = yield* pageOf(yield* openQuotes(lines));
  findings.hasNotes ||= page.notes.length > 0;
  const largest = page.sections.reduce((most, section) => Math.max(most, sizeOf(section)), 0);
  const section = page.sections.find((candidate) => sizeOf(candidate) >= largest / 2);
  const console = section && (yield* readConsole(section));
  if (console) return console;

  if (page.notes.length) refuseCode(lines);
  if (!insists(keys)) refuseForeign(lines);
  const array = yield* readArray(lines, page, keys, findings);
  if (array) return array;

  if (!section) refuse(page.notes.length ? 'no-grid' : 'empty', lines.first);
  const isRival = (other: Lines): boolean =>
    other !== section && other.count > 2 && sizeOf(other) >= largest / 4;
  return yield* readPicture(lines, page, section, page.sections.some(isRival), keys, findings);
}

/** The user has said that this is a maze, so it is read as one whatever it looks like. */
const insists = ({ walls, start }: Keys): boolean => walls !== undefined || start !== undefined;

function* readArray(lines: Lines, page: Page, keys: Keys, findings: Findings): Task<Sheet | undefined> {
  const { text, whole } = lines;
  const open = findLiteral(text, whole.from);
  if (open === undefined) return undefined;
  const literal = yield* scanLiteral(text, open);
  if (literal.rows.count === 0 || !(insists(keys) || isPicture(literal.rows, page.notes.length > 0)))
    return undefined;
  refuseDocument(page, literal.rows);

  const numbered = yield* new Fields(text, literal).endpoints();
  const next = findLiteral(text, literal.to);
  if (next !== undefined && (yield* scanLiteral(text, next)).to - next > (literal.to - open) / 2) {
    findings.guess('one-of-several', findings.lineOf(open));
  }
  return { ...(yield* readLiteral(literal, keys, findings)), numbered };
}

function* readPicture(
  lines: Lines,
  page: Page,
  section: Lines,
  hasRival: boolean,
  keys: Keys,
  findings: Findings,
): Task<Sheet> {
  const peeled = yield* peel(section, findings);
  const first = yield* firstOfSeveral(peeled, findings);
  const { rows, header, trailer } = first ?? peeled;
  const unwrapped = yield* unwrap(rows);
  if (!insists(keys)) {
    if (!isPicture(unwrapped, page.notes.length > 0 && header.length < 2)) refuse('no-grid', lines.first);
    refuseData(lines, rows);
  }
  refuseDocument(page, rows);
  // Less than a blank line and three rows is no other maze.
  if (hasRival || peeled.rows.count - rows.count > 3)
    findings.guess('one-of-several', findings.lineOf(rows.starts[0]));

  const { rows: strips, pointers } = yield* liftLabels(yield* alignFirstRow(unwrapped));
  const sheet = (yield* readThin(strips)) ?? (yield* chooseSplit(strips, keys.pitch, findings));
  return { ...sheet, header, trailer, pointers };
}
