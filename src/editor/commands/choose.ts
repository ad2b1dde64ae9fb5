import { CancellationError, type QuickPickItem, window } from 'vscode';

/** Asks for one of some values, with `current` in focus. Dismissing it cancels the command. */
export function choose<Value>(
  title: string,
  values: readonly Value[],
  itemOf: (value: Value) => QuickPickItem,
  current?: Value,
): Promise<Value> {
  const pick = window.createQuickPick<QuickPickItem & { value: Value }>();
  Object.assign(pick, { placeholder: title, items: values.map((value) => ({ ...itemOf(value), value })) });
  if (current !== undefined) pick.activeItems = pick.items.filter(({ value }) => value === current);
  return new Promise<Value>((resolve, reject) => {
    pick.onDidAccept(() => pick.selectedItems.length && resolve(pick.selectedItems[0].value));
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
