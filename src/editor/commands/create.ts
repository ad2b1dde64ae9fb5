import { CancellationError, type Disposable, Uri, ViewColumn, window, workspace } from 'vscode';
import { convertReading } from '../../core/edit/convert';
import { fitsRecipe, newMaze } from '../../core/edit/new-maze';
import { DEFAULT_STYLE, STYLE_IDS } from '../../core/edit/styles';
import { DEFAULT_RECIPE } from '../../core/generate/generate';
import { GENERATOR_IDS } from '../../core/generate/generators';
import { textOfBytes } from '../../core/read/bytes/bytes';
import { MAX_CHARACTERS } from '../../core/read/survey';
import { problemIn } from '../../core/read/text/problem';
import { wordLoss, wordSizeLimit, wordUnconvertible } from '../../core/words/catalog';
import { drive } from '../driver';
import type { Sessions } from '../state/sessions';
import { problemText, t } from '../translate';
import { findTarget } from './find';
import { askNewMaze, chooseStyle, type NewMaze } from './new-maze';
import { answered } from './question';
import { notify, refuse, register } from './register';

/** VS Code shows a longer document, but keeps it from extensions. */
const LONGEST = 50 * 2 ** 20;

async function openNew(content: string, column?: ViewColumn): Promise<void> {
  if (content.length > LONGEST)
    refuse(t('That is over 50 MB, which VS Code keeps from extensions. Use the maze command in a terminal.'));
  await window.showTextDocument(await workspace.openTextDocument({ content, language: 'maze' }), column);
}

/** The file in the active tab, unless that is text; or else one that the user chooses. */
async function pictureToOpen(): Promise<Uri> {
  const { uri } = (window.tabGroups.activeTabGroup.activeTab?.input ?? {}) as { uri?: Uri };
  if (uri && /\.(png|bmp|maz)$/i.test(uri.path)) return uri;
  const [chosen] = (await window.showOpenDialog({ filters: { [t('Mazes')]: ['png', 'bmp', 'maz'] } })) ?? [];
  if (!chosen) throw new CancellationError();
  return chosen;
}

/** Commands that open a new document. */
export const createCommands = (sessions: Sessions, extension: Uri): Disposable =>
  register({
    /** A key binding may pass the recipe, with its `algorithm` at least. */
    async generate(given?: Partial<NewMaze>) {
      const usual = { ...DEFAULT_RECIPE, style: DEFAULT_STYLE, seed: Math.floor(Math.random() * 1e6) };
      const wanted = GENERATOR_IDS.some((id) => id === given?.algorithm)
        ? { ...usual, ...given }
        : await askNewMaze(usual);
      if (!fitsRecipe(wanted, wanted.style)) refuse(wordSizeLimit(t));
      await openNew(await drive(newMaze(wanted, wanted.style), undefined, t('Making the maze')));
    },

    async convert(given?: unknown) {
      const { maze, reading } = await answered(await findTarget(sessions, given));
      const style = STYLE_IDS.find((id) => id === given) ?? (await chooseStyle());
      const conversion = await drive(
        convertReading(reading, maze, style),
        undefined,
        t('Converting the maze'),
      );
      const { text, losses } = conversion ?? refuse(wordUnconvertible(t));
      await openNew(text);
      if (losses.length) notify('showWarningMessage', losses.map((loss) => wordLoss(t, loss)).join(' '));
    },

    async openAsMaze(given?: unknown) {
      const uri = given instanceof Uri ? given : await pictureToOpen();
      if ((await workspace.fs.stat(uri)).size > MAX_CHARACTERS)
        refuse(t('That file is too large. Use the maze command in a terminal.'));
      const task =
        textOfBytes(await workspace.fs.readFile(uri)) ??
        refuse(t('That is not a PNG, a BMP or a micromouse .maz file.'));
      const write = async (): Promise<string> => drive(task(), undefined, t('Reading the maze'));
      await openNew(await write().catch((error: unknown) => refuse(problemText(problemIn(error)))));
    },

    async openExample() {
      const bytes = await workspace.fs.readFile(Uri.joinPath(extension, 'examples', 'first.maze'));
      // The walkthrough that offers the example must stay in sight.
      const isOnPage = window.tabGroups.activeTabGroup.activeTab && !window.activeTextEditor;
      await openNew(new TextDecoder().decode(bytes), isOnPage ? ViewColumn.Beside : undefined);
    },
  });
