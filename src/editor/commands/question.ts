import {
  CancellationError,
  commands,
  type QuickInput,
  type QuickInputButton,
  type QuickPickItem,
  QuickPickItemKind,
  type Tab,
  TabInputWebview,
  ThemeIcon,
  window,
} from 'vscode';
import { keyLines } from '../../core/edit/keys';
import { withCosts } from '../../core/read/read';
import { SOME_NUMBER } from '../../core/read/text/alphabet';
import { type Keys, wallsValue } from '../../core/read/text/keys';
import { isQuestion, type Problem } from '../../core/read/text/problem';
import { wordChoice } from '../../core/words/reading';
import { symbolName } from '../../core/words/translate';
import { isShareable, signatureOf, symbolKeys } from '../state/answers';
import { plain, problemText, t } from '../translate';
import { apply } from './apply';
import { drawn, editorOf, solvable, type Solvable, type Target, targetOf } from './target';

/** A pick lists no more symbols than this. */
const MOST_SYMBOLS = 1000;
/** A pick hides most of a maze that ends within this many lines of the top of its editor. */
const COVERED_LINES = 12;

export const mayShare = ({ session }: Target, question: Problem, keys: Keys): boolean =>
  !session.document.isUntitled && isShareable(question) && !!symbolKeys(keys);

/** The maze, once the user has answered its questions. `needsCosts` if what follows would use costs. */
export async function answered(target: Target, needsCosts = false): Promise<Solvable> {
  const reading = needsCosts ? withCosts(target.reading) : target.reading;
  const [problem] = reading.problems;
  if (!isQuestion(problem)) return solvable({ ...target, reading });
  await ask(target, problem);
  return answered(await targetOf(target.session, target.selections), needsCosts);
}

/** Takes a choice, for this maze or for every file in its folder that raises the same question. */
export async function takeChoice(
  target: Target,
  question: Problem,
  keys: Keys,
  isForFolder = false,
): Promise<void> {
  const { session } = target;
  const shared = isForFolder ? symbolKeys(keys) : undefined;
  if (shared) session.answers.set(session.document.uri, signatureOf(question), shared);
  const own = Object.entries(keys).filter(([name]) => !shared || !(name in shared));
  if (own.length) await apply(await targetOf(session), { edits: [], pins: Object.fromEntries(own) });
}

type Item = QuickPickItem & { keys?: Keys };

const forFolder = (): QuickInputButton => ({
  iconPath: new ThemeIcon('folder'),
  tooltip: t('Use for every file in this folder that raises the same question'),
});

/** Offers the choices of a question. The maze is painted with the one that is in focus. */
export async function ask(target: Target, question: Problem, isAllForFolder = false): Promise<void> {
  if (question.code === 'tile-map') return tickWalls(target, question, isAllForFolder);
  const items: Item[] = (question.choices ?? []).map((choice) => ({
    label: plain(wordChoice(t, choice)),
    description: plain(keyLines(choice.keys).join('; ')),
    buttons: mayShare(target, question, choice.keys) ? [forFolder()] : [],
    keys: choice.keys,
  }));
  if (question.choices?.[0].keys.walls !== undefined)
    items.push(
      { label: '', kind: QuickPickItemKind.Separator },
      { label: t('Tick the symbols that block…') },
    );

  const pick = Object.assign(window.createQuickPick<Item>(), {
    items,
    title: target.session.name,
    placeholder: problemText(question),
  });
  pick.onDidChangeActive(([item]) => target.session.tryOut(item?.keys));
  const [{ keys }, isForFolder] = await answerOf<[Item, boolean]>(pick, target, (resolve) => {
    pick.onDidAccept(() => pick.selectedItems.length && resolve([pick.selectedItems[0], isAllForFolder]));
    pick.onDidTriggerItemButton(({ item }) => resolve([item, true]));
  });
  await (keys
    ? takeChoice(target, question, keys, isForFolder)
    : tickWalls(target, question, isAllForFolder));
}

/** Lets the user tick the symbols that are wall, and paints the maze so meanwhile. */
export async function tickWalls(target: Target, question?: Problem, isAllForFolder = false): Promise<void> {
  const { symbols, legend } = drawn(target).drawing;
  const items = symbols
    .filter(({ symbol }) => symbol !== SOME_NUMBER)
    .slice(0, MOST_SYMBOLS)
    .map(({ name, count }) => ({
      name,
      label: plain(symbolName(t, name)),
      description: count === 1 ? t('1 cell') : t('{0} cells', count),
    }));
  const pick = Object.assign(window.createQuickPick<(typeof items)[number]>(), {
    items,
    canSelectMany: true,
    title: target.session.name,
    placeholder: t('Tick the symbols that block the way'),
    buttons: question && mayShare(target, question, { walls: 'none' }) ? [forFolder()] : [],
  });
  pick.selectedItems = items.filter(({ name }) => legend.walls.includes(name));
  const ticked = (): Keys => ({ walls: wallsValue(pick.selectedItems.map(({ name }) => name)) });
  pick.onDidChangeSelection(() => target.session.tryOut(ticked()));
  const [keys, isForFolder] = await answerOf<[Keys, boolean]>(pick, target, (resolve) => {
    pick.onDidAccept(() => resolve([ticked(), isAllForFolder]));
    pick.onDidTriggerButton(() => resolve([ticked(), true]));
  });
  await (question
    ? takeChoice(target, question, keys, isForFolder)
    : apply(await targetOf(target.session), { edits: [], pins: keys }));
}

/** Shows a pick until it is answered. It would cover a small maze, so the preview shows that meanwhile. */
async function answerOf<Answer>(
  pick: QuickInput,
  target: Target,
  listen: (resolve: (answer: Answer) => void) => void,
): Promise<Answer> {
  const isLent = isUnderPick(target) && previewTabs().length === 0;
  if (isLent) await commands.executeCommand('maze.preview', target.session.document.uri);
  return new Promise<Answer>((resolve, reject) => {
    listen(resolve);
    pick.onDidHide(() => reject(new CancellationError()));
    pick.show();
  }).finally(async () => {
    pick.dispose();
    void target.session.tryOut();
    if (isLent) await window.tabGroups.close(previewTabs(), true);
  });
}

function isUnderPick({ session, reading: { drawing } }: Target): boolean {
  const top = editorOf(session)?.visibleRanges.at(0)?.start.line;
  if (top === undefined || !drawing) return false;
  return session.rangeOf(drawing.layout.strips.whole).end.line < top + COVERED_LINES;
}

const previewTabs = (): Tab[] =>
  window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof TabInputWebview && input.viewType.endsWith('maze.preview'));
