import type { FromReport, Report, ReportRow } from '../protocol/report';
import { element } from './page/dom';
import './report.css';

const host = acquireVsCodeApi();
const post = (message: FromReport): void => host.postMessage(message);

/** The rows that are to race, in the order in which they were ticked. They stay so while the table fills. */
const ticked = new Set<string>();
const start = element('button', { id: 'race', onclick: () => post({ type: 'race', actions: [...ticked] }) });

function tickFor(action: string, race: NonNullable<Report['race']>): HTMLElement {
  const box = element('input', {
    id: `tick-${action}`,
    type: 'checkbox',
    ariaLabel: action,
    checked: ticked.has(action),
  });
  box.onclick = (event) => {
    event.stopPropagation();
    if (!ticked.delete(action)) ticked.add(action);
    allow(race);
  };
  return box;
}

function allow({ label, least, most }: NonNullable<Report['race']>): void {
  Object.assign(start, { textContent: label, disabled: ticked.size < least || ticked.size > most });
}

function rowOf(
  { cells: [label, ...values], action, chosen, tone }: ReportRow,
  race: Report['race'],
): HTMLElement {
  const name = action
    ? element('button', { id: action, textContent: label, ariaPressed: `${!!chosen}` })
    : new Text(label);
  const row = element(
    'tr',
    { className: tone ?? '' },
    element('th', { scope: 'row' }, ...(race && action ? [tickFor(action, race)] : []), name),
  );
  row.append(...values.map((textContent) => element('td', { textContent })));
  if (action) row.addEventListener('click', () => post({ type: 'choose', action }));
  return row;
}

function show({ title, note, headings, rows, race }: Report): void {
  const focused = document.activeElement?.id;
  const head = element(
    'tr',
    {},
    ...(headings ?? []).map((textContent) => element('th', { scope: 'col', textContent })),
  );
  const table = element(
    'table',
    { className: headings ? 'figures' : '' },
    element('thead', {}, head),
    element('tbody', {}, ...rows.map((row) => rowOf(row, race))),
  );
  document.body.replaceChildren(
    element('h1', { textContent: title }),
    table,
    ...(race ? [start] : []),
    element('p', { textContent: note }),
  );
  if (race) allow(race);
  if (focused && document.hasFocus()) document.getElementById(focused)?.focus();
}

addEventListener('message', (event: MessageEvent<Report>) => show(event.data));
post({ type: 'ready' });
