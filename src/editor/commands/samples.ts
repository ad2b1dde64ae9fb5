import {
  CancellationError,
  Position,
  type TextDocument,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
} from 'vscode';
import type { Keys } from '../../core/read/text/keys';
import { type Case, caseOf, type Pattern, textAlone } from '../../core/trial/pattern';
import { drive } from '../driver';
import { outsideKeys } from '../state/facts';
import { folderOf } from '../state/memory';
import { fileName } from '../state/session';
import type { Sessions } from '../state/sessions';
import { plain, t } from '../translate';
import { choose } from './choose';
import { findTarget } from './find';
import { isProgram } from './program';
import { answered } from './question';
import { refuse } from './register';
import { type Target, targetOf } from './target';

const MOST_OFFERED = 200;

/** The maze that shows what the program reads: the one in view or last in view, or else one that the user picks. */
export async function sampleFor(sessions: Sessions): Promise<Target> {
  const { current } = sessions;
  const document = window.activeTextEditor?.document;
  if (document && !isProgram(document) && document.languageId !== 'json' && document.languageId !== 'jsonc')
    return findTarget(sessions);
  if (current && !isProgram(current.document)) return targetOf(current);
  const files = await workspace.findFiles(
    '**/*.{maze,txt,in,map,csv,ber}',
    '**/node_modules/**',
    MOST_OFFERED,
  );
  if (files.length === 0) refuse(t('Open a maze that your program can read, and then test it.'));
  const label = (uri: Uri): string => workspace.asRelativePath(uri);
  files.sort((a, b) => label(a).localeCompare(label(b)));
  return findTarget(
    sessions,
    await choose(t('A maze that your program can read'), files, (uri) => ({ label: plain(label(uri)) })),
  );
}

export async function sampleCase(target: Target, needsCosts: boolean): Promise<Case> {
  const { session, reading } = await answered(target, needsCosts);
  const keys: Keys = { ...outsideKeys(reading), ...reading.held };
  return (
    (await drive(caseOf(session.name, textAlone(reading), keys))) ??
    refuse(t('This maze cannot be read as a file of its own.'))
  );
}

/** Failures are offered for saving beside their sample, under names by which later runs find them. */
function failureName({ uri }: TextDocument, number: number | string): string {
  const [, stem, ending = '.txt'] = /^(.*?)(\.\w+)?$/.exec(fileName(uri)) ?? [];
  return `${stem}-failure-${number}${ending}`;
}

async function savedNames(sample: TextDocument): Promise<string[]> {
  if (sample.isUntitled) return [];
  const names = (await workspace.fs.readDirectory(folderOf(sample.uri))).map(([name]) => name);
  return names
    .filter((name) => name === failureName(sample, /-failure-(\d+)[^-]*$/.exec(name)?.[1] ?? 0))
    .sort();
}

export async function savedFailures(sample: TextDocument, pattern?: Pattern): Promise<Case[]> {
  const cases: Case[] = [];
  for (const name of pattern ? await savedNames(sample) : []) {
    const document = await workspace.openTextDocument(Uri.joinPath(folderOf(sample.uri), name));
    const saved = pattern && (await drive(pattern.reread(name, document.getText())));
    cases.push(saved ?? refuse(t('{0} cannot be read as a maze like its sample.', name)));
  }
  return cases;
}

/** An unsaved document with a failure, which saving puts beside its sample. One that has it already is used again. */
export async function failureDocument(sample: TextDocument, { text }: Case): Promise<TextDocument> {
  const isFailure = ({ uri }: TextDocument): boolean => uri.path.includes('-failure-');
  const known = workspace.textDocuments.find((open) => isFailure(open) && open.getText() === text);
  if (known) return known;
  if (sample.isUntitled) return workspace.openTextDocument({ content: text, language: 'maze' });
  const taken = [...(await savedNames(sample)), ...workspace.textDocuments.map(({ uri }) => fileName(uri))];
  let number = 1;
  while (taken.includes(failureName(sample, number))) number++;
  const uri = Uri.joinPath(folderOf(sample.uri), failureName(sample, number)).with({ scheme: 'untitled' });
  const document = await workspace.openTextDocument(uri);
  const edit = new WorkspaceEdit();
  edit.insert(uri, new Position(0, 0), text);
  if (!(await workspace.applyEdit(edit))) throw new CancellationError();
  return document;
}
