import { amazeing } from './amazeing';
import { consoleInput } from './console';
import type { FileForm } from './form';
import { json } from './json';
import { jsonRooms } from './json-rooms';
import { mms } from './mms';
import { movingAi } from './moving-ai';
import { pairedMatrices } from './paired-matrices';
import { pyamaze } from './pyamaze';

/** The ways to lay out a whole file, the most particular first. Any other file is searched for blocks of rows. */
export const FILE_FORMS: readonly FileForm[] = [
  movingAi,
  jsonRooms,
  json,
  pyamaze,
  mms,
  amazeing,
  pairedMatrices,
  consoleInput,
];
