import { ConfigurationTarget, type TextDocument, Uri, workspace } from 'vscode';
import { t } from '../translate';
import { ask } from './choose';

/** How a source file is run, by its language. A compiled one is expected beside its source. */
const LAUNCHERS: Record<string, (file: string) => string> = {
  python: (file) =>
    `${/^\/[a-z]:/i.test(workspace.workspaceFolders?.[0].uri.path ?? '') ? 'python' : 'python3'} ${file}`,
  javascript: (file) => `node ${file}`,
  typescript: (file) => `node ${file}`,
  java: (file) => `java ${file}`,
  go: (file) => `go run ${file}`,
  ruby: (file) => `ruby ${file}`,
  php: (file) => `php ${file}`,
  perl: (file) => `perl ${file}`,
  lua: (file) => `lua ${file}`,
  csharp: () => 'dotnet run --',
  rust: () => 'cargo run --quiet --',
  c: compiled,
  cpp: compiled,
};

function compiled(file: string): string {
  return file.replace(/^"?/, '$&./').replace(/\.\w+("?)$/, '$1');
}

/** A program that looks at its arguments takes the maze's file from them. */
const TAKES_FILE = /\b(argv|ARGV|os\.Args|env::args|argparse)\b|\bargs?\[/;

export const isProgram = (document?: TextDocument): boolean =>
  document?.uri.scheme !== 'untitled' && (document?.languageId ?? '') in LAUNCHERS;

/** The folder that a file's command runs in. */
export const homeOf = (uri: Uri): Uri => workspace.getWorkspaceFolder(uri)?.uri ?? Uri.joinPath(uri, '..');

function suggestion(program: TextDocument): string {
  const path = program.uri.path.slice(homeOf(program.uri).path.replace(/\/?$/, '/').length);
  const command = LAUNCHERS[program.languageId](/[\s']/.test(path) ? `"${path}"` : path);
  return TAKES_FILE.test(program.getText()) ? `${command} {}` : command;
}

/** The command to test: that of the setting, unless there is none or it is not for the program in view. */
export async function commandFor(home: Uri, program?: TextDocument): Promise<string> {
  const settings = workspace.getConfiguration('maze', home);
  const kept = settings.get<string>('program')?.trim();
  const name = program && /([^/]*?)(\.\w+)?$/.exec(program.uri.path)?.[1];
  if (kept && (!name || kept.includes(name))) return kept;
  const command = await ask(
    t(
      'The command that runs your program. {} stands for the file of the maze; without it the maze is standard input.',
    ),
    program ? suggestion(program) : '',
    (text) => text.trim() || undefined,
    t('Such as: python3 solve.py {}'),
  );
  const scope = workspace.getWorkspaceFolder(home)
    ? ConfigurationTarget.WorkspaceFolder
    : ConfigurationTarget.Global;
  await settings.update('program', command, scope);
  return command;
}
