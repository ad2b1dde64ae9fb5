import { CancellationError, type QuickPick, type QuickPickItem, QuickPickItemKind, window } from 'vscode';

export interface PickItem<Value> extends QuickPickItem {
  value?: Value;
}

/** The choices of some groups, each under its name. */
export const grouped = <Value>(groups: [name: string, choices: PickItem<Value>[]][]): PickItem<Value>[] =>
  groups.flatMap(([label, choices]) =>
    choices.length ? [{ label, kind: QuickPickItemKind.Separator }, ...choices] : [],
  );

/** Asks for one of some values, with `current` in focus. Dismissing it cancels the command. */
export const choose = <Value>(
  title: string,
  values: readonly Value[],
  itemOf: (value: Value) => QuickPickItem,
  current?: Value,
): Promise<Value> =>
  chooseAmong(
    title,
    values.map((value) => ({ ...itemOf(value), value })),
    current,
  );

export async function chooseAmong<Value>(
  title: string,
  choices: PickItem<Value>[],
  current?: Value,
): Promise<Value> {
  const pick = Object.assign(window.createQuickPick<PickItem<Value>>(), {
    placeholder: title,
    items: choices,
  });
  if (current !== undefined) pick.activeItems = choices.filter(({ value }) => value === current);
  return (await accepted(pick, (count) => count > 0))[0];
}

/** Asks for from `least` to `most` values. The title stays in view, and says so. */
export function chooseSome<Value>(
  title: string,
  choices: PickItem<Value>[],
  ticked: readonly Value[],
  [least, most]: [number, number],
): Promise<Value[]> {
  const pick = Object.assign(window.createQuickPick<PickItem<Value>>(), {
    title,
    canSelectMany: true,
    items: choices,
  });
  pick.selectedItems = choices.filter(({ value }) => ticked.includes(value as Value));
  return accepted(pick, (count) => count >= least && count <= most);
}

function accepted<Value>(
  pick: QuickPick<PickItem<Value>>,
  isEnough: (count: number) => boolean,
): Promise<Value[]> {
  return new Promise<Value[]>((resolve, reject) => {
    pick.onDidAccept(
      () =>
        isEnough(pick.selectedItems.length) && resolve(pick.selectedItems.map(({ value }) => value as Value)),
    );
    pick.onDidHide(() => reject(new CancellationError()));
    pick.show();
  }).finally(() => void pick.dispose());
}

/** Asks for a text until `parse` takes it. */
export async function ask<Value>(
  prompt: string,
  value: string,
  parse: (text: string) => Value | undefined,
  hint: string,
): Promise<Value> {
  const text = await window.showInputBox({
    prompt,
    value,
    validateInput: (typed) => (parse(typed) === undefined ? hint : undefined),
  });
  if (text === undefined) throw new CancellationError();
  return parse(text) as Value;
}
