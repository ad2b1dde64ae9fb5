import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import {
  type CodeAction,
  commands,
  type Hover,
  languages,
  type MarkdownString,
  Position,
  Range,
  Selection,
  type TextDocument,
  Uri,
  window,
  workspace,
} from 'vscode';
import { eventually } from '../support/editor/eventually';

export { eventually };
export * from '../support/editor/mazes';

/** Opens a new file, in a folder of its own so that nothing is remembered for it. */
export async function open(text: string, name = 'a.maze'): Promise<TextDocument> {
  const uri = Uri.joinPath(workspace.workspaceFolders?.[0].uri as Uri, randomUUID(), name);
  await workspace.fs.writeFile(uri, Buffer.from(text));
  return (await window.showTextDocument(uri, { preview: false })).document;
}

export function activeEditor() {
  assert.ok(window.activeTextEditor, 'No editor is active.');
  return window.activeTextEditor;
}

export const run = (name: string, ...args: unknown[]) => commands.executeCommand(`maze.${name}`, ...args);

/** Lines and columns count from 1 here, as a maze's positions do. */
export const at = (line: number, column: number) => new Position(line - 1, column - 1);

export const placeOf = ({ start }: Range) => `${start.line + 1},${start.character + 1}`;

export function select(from: Position, to = from): void {
  activeEditor().selection = new Selection(from, to);
}

/** Types over the characters at a place. */
export async function overtype(from: Position, text: string): Promise<void> {
  await activeEditor().edit((edit) => edit.replace(new Range(from, from.translate(0, text.length)), text));
}

export const diagnostics = ({ uri }: { uri: Uri }) =>
  languages.getDiagnostics(uri).filter(({ source }) => source === 'maze');

export const expectCodes = (document: { uri: Uri }, ...codes: string[]) =>
  eventually(() => diagnostics(document).map(({ code }) => code), codes);

export const expectText = (document: TextDocument, text: string) =>
  eventually(() => document.getText(), text);

export async function hover({ uri }: TextDocument, position: Position): Promise<string> {
  const hovers = await commands.executeCommand<Hover[]>('vscode.executeHoverProvider', uri, position);
  return hovers.flatMap(({ contents }) => contents.map((part) => (part as MarkdownString).value)).join('\n');
}

/** Takes the code action that has this title, as the editor's menu would. */
export async function takeAction(document: TextDocument, title: string): Promise<void> {
  const everywhere = new Range(0, 0, document.lineCount, 0);
  const find = async () =>
    (await commands.executeCommand<CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      everywhere,
    )) ?? [];
  let actions: CodeAction[] = [];
  await eventually(async () => {
    actions = await find();
    const titles = actions.map((action) => action.title);
    return titles.includes(title) ? title : titles.join(' | ');
  }, title);
  const { edit, command } = actions.find((action) => action.title === title) as CodeAction;
  if (edit) assert.ok(await workspace.applyEdit(edit));
  if (command) await commands.executeCommand(command.command, ...(command.arguments ?? []));
}

/** Checks that a change has made this text, and that one undo takes it all back. */
export async function expectOneStep(document: TextDocument, before: string, after: string): Promise<void> {
  await expectText(document, after);
  await commands.executeCommand('undo');
  await expectText(document, before);
}

export async function closeAll(): Promise<void> {
  for (const document of workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await window.showTextDocument(document);
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await commands.executeCommand('workbench.action.closeAllEditors');
  await commands.executeCommand('notifications.clearAll');
}
