import { type Disposable, Uri, ViewColumn, window, workspace } from 'vscode';
import { convert } from '../../core/edit/convert';
import { fitsRecipe, newMaze } from '../../core/edit/new-maze';
import { DEFAULT_STYLE, STYLE_IDS } from '../../core/edit/styles';
import { DEFAULT_RECIPE } from '../../core/generate/generate';
import { GENERATOR_IDS } from '../../core/generate/generators';
import { wordLoss, wordSizeLimit } from '../../core/words/catalog';
import { drive } from '../driver';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { askOrder, chooseStyle, type Order } from './order';
import { notify, refuse, register } from './register';
import { findTarget, solvable } from './target';

/** VS Code shows a longer document, but keeps it from extensions. */
const LONGEST = 50 * 2 ** 20;

async function openNew(content: string, column?: ViewColumn): Promise<void> {
  if (content.length > LONGEST)
    refuse(t('That is over 50 MB, which VS Code keeps from extensions. Use the maze command in a terminal.'));
  await window.showTextDocument(await workspace.openTextDocument({ content, language: 'maze' }), column);
}

/** Commands that open a new document. */
export const createCommands = (sessions: Sessions, extension: Uri): Disposable =>
  register({
    /** A key binding may pass the recipe, with its `algorithm` at least. */
    async generate(given?: Partial<Order>) {
      const usual = { ...DEFAULT_RECIPE, style: DEFAULT_STYLE, seed: Math.floor(Math.random() * 1e6) };
      const order = GENERATOR_IDS.some((id) => id === given?.algorithm)
        ? { ...usual, ...given }
        : await askOrder(usual);
      if (!fitsRecipe(order, order.style)) refuse(wordSizeLimit(t));
      await openNew(await drive(newMaze(order, order.style), undefined, t('Making the maze')));
    },

    async convert(given?: unknown) {
      const { maze, reading } = solvable(await findTarget(sessions, given, true));
      const style = STYLE_IDS.find((id) => id === given) ?? (await chooseStyle());
      const conversion = await drive(
        convert(maze, reading.givenKeys, style),
        undefined,
        t('Converting the maze'),
      );
      const { text, losses } =
        conversion ??
        refuse(t('That form cannot hold this maze: it is too large, or its last row has no goal.'));
      await openNew(text);
      if (reading.hasNotes) losses.push('notes');
      if (losses.length) notify('showWarningMessage', losses.map((loss) => wordLoss(t, loss)).join(' '));
    },

    async openExample() {
      const bytes = await workspace.fs.readFile(Uri.joinPath(extension, 'examples', 'first.maze'));
      // The walkthrough that offers the example must stay in sight.
      const isOnPage = window.tabGroups.activeTabGroup.activeTab && !window.activeTextEditor;
      await openNew(new TextDecoder().decode(bytes), isOnPage ? ViewColumn.Beside : undefined);
    },
  });
