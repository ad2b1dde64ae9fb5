import type { FromReport, Report, ReportRow } from '../protocol/report';
import { element } from './page/dom';
import './report.css';

const host = acquireVsCodeApi();
const post = (message: FromReport): void => host.postMessage(message);

function rowOf({ cells: [label, ...values], action, chosen, tone }: ReportRow): HTMLElement {
  const name = action
    ? element('button', { id: action, textContent: label, ariaPressed: `${!!chosen}` })
    : new Text(label);
  const row = element('tr', { className: tone ?? '' }, element('th', { scope: 'row' }, name));
  row.append(...values.map((textContent) => element('td', { textContent })));
  if (action) row.addEventListener('click', () => post({ type: 'choose', action }));
  return row;
}

function show({ title, note, headings, rows }: Report): void {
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
    element('tbody', {}, ...rows.map(rowOf)),
  );
  document.body.replaceChildren(
    element('h1', { textContent: title }),
    table,
    element('p', { textContent: note }),
  );
  if (focused && document.hasFocus()) document.getElementById(focused)?.focus();
}

addEventListener('message', (event: MessageEvent<Report>) => show(event.data));
post({ type: 'ready' });
