import type { Outcome } from '../core/analyze/route/verdict';
import type { Keys } from '../core/read/text/keys';
import { escapeXml } from '../core/render/xml';
import { routeScene } from '../core/render/views';
import { countLonger, type Result } from '../core/trial/answers';
import { DEFAULT_CASES, DEFAULT_SECONDS, type Report } from '../core/trial/trial';
import { argument, flag, flagsOf } from '../core/words/flags';
import { at, english, visible } from '../core/words/translate';
import { wordLearnt, wordResult } from '../core/words/trial';
import { keysOf } from './input';
import { print, printScene } from './output';

export type Tested = Report & { run: string };

/** What was asked for. */
interface TestRequest extends Keys {
  paths: string[];
  total: number;
  expect: string;
  cases: number;
  skip?: string[];
  seed: number;
  timeout: number;
}

const FAILURES: Outcome[] = ['not-shortest', 'illegal', 'missed', 'crashed', 'timeout', 'unreadable'];
/** Of a maze or an output, no more lines than this are shown. */
const MOST_LINES = 40;
/** A route with no more cells than this is listed too, as a tiny picture may not show it. */
const MOST_LISTED = 12;

const countOf = ({ results }: Report, wanted: Outcome): number =>
  results.filter(({ outcome }) => outcome === wanted).length;

const caseOf = (
  result: Result,
): { name: string; traits: string[]; verdict: Outcome; message: string; ms: number } => ({
  name: result.case.name,
  traits: result.case.traits,
  verdict: result.outcome,
  message: wordResult(english, result),
  ms: result.ran.ms,
});

function commandFor(run: string, request: TestRequest): string {
  const { paths, expect, cases, skip, seed, timeout } = request;
  return [
    'maze test',
    ...paths.map(argument),
    flag('run', run),
    expect !== 'valid' && flag('expect', expect),
    cases !== DEFAULT_CASES && flag('cases', `${cases}`),
    skip && flag('skip', skip.join()),
    timeout !== DEFAULT_SECONDS && flag('timeout', `${timeout}`),
    flag('seed', `${seed}`),
    flagsOf(keysOf(request)),
  ]
    .filter(Boolean)
    .join(' ');
}

function excerpt(text: string): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const shown = lines.slice(-MOST_LINES).map((line) => line.slice(0, 400).replace(/[^\t]+/g, visible));
  return `${lines.length > MOST_LINES ? '…\n' : ''}${shown.join('\n')}\n`;
}

async function printFailure(result: Result): Promise<void> {
  const { case: failed, verdict, ran, outcome } = result;
  const { rows, cols } = failed.maze.grid;
  const traits = failed.traits.length ? ` (${failed.traits.join(', ')})` : '';
  print(`\nThe smallest maze that it fails on is ${rows} x ${cols}${traits}:\n\n${excerpt(failed.text)}`);
  print(`\n${outcome}: ${wordResult(english, result)}\n`);
  const printed = (outcome === 'crashed' && ran.errors) || ran.output;
  if (printed.trim()) print(`\nIt printed:\n\n${excerpt(printed)}`);
  if (failed.maze.grid.height > MOST_LINES) return;
  const { drawing } = failed;
  const listed = (cells: ArrayLike<number>): string =>
    cells.length && cells.length <= MOST_LISTED
      ? `: ${Array.from(cells, (cell) => at(drawing.grid.position(cell))).join(' ')}`
      : ':';
  const { best } = result.none;
  if (typeof verdict === 'object' && verdict.cells.length) {
    print(`\nIts route${listed(verdict.ordered ? verdict.cells : [])}\n\n`);
    await printScene(failed, routeScene(drawing, verdict));
  }
  if (best.path.length === 0) return print('\nThis maze has no route.\n');
  print(`\nThe right route${listed(best.path)}\n\n`);
  await printScene(failed, routeScene(drawing, { ...result.none, fault: undefined }));
}

function printMute(run: string, result: Result): void {
  print(`It answered no maze. On ${visible(result.case.name)}: ${wordResult(english, result)}\n`);
  if (result.outcome === 'crashed' && result.ran.ending === 'exited' && !run.includes('{}'))
    print('The maze was its standard input. If it takes a file, put {} in the command.\n');
}

function printTable(tested: Tested[]): void {
  const columns = ['pass', ...FAILURES] as const;
  const rows = [
    ['Program', ...columns],
    ...tested.map((program) => [
      visible(program.run),
      ...columns.map((outcome) => `${countOf(program, outcome)}`),
    ]),
  ];
  const width = Math.max(...rows.map(([name]) => name.length));
  for (const [name, ...cells] of rows)
    print(
      `${name.padEnd(width)}${cells.map((cell, index) => cell.padStart(Math.max(4, columns[index].length) + 2)).join('')}\n`,
    );
}

export const REPORTS = {
  async text(tested: Tested[], request: TestRequest) {
    for (const program of tested) {
      const { run, results, habits, smallest, isMute } = program;
      const failed = FAILURES.flatMap((outcome) =>
        countOf(program, outcome) ? `${countOf(program, outcome)} ${outcome}` : [],
      );
      const left = request.total - results.length;
      const notes = [...failed, ...(left ? [`${left} more not tried`] : [])];
      print(
        `${visible(run)}: ${countOf(program, 'pass')} of ${results.length} passed${notes.length ? `; ${notes.join(', ')}` : ''}\n`,
      );
      const learnt = wordLearnt(english, habits);
      if (learnt) print(`${learnt}\n`);
      const longer = countLonger(results);
      if (longer)
        print(`${longer} of its routes are not the shortest. To fail those, add --expect shortest\n`);
      if (smallest && isMute) printMute(run, smallest);
      else if (smallest) await printFailure(smallest);
      if (smallest) print(`\nTo repeat it: ${commandFor(run, request)}\n`);
      if (tested.length > 1) print('\n');
    }
    if (tested.length > 1) printTable(tested);
  },

  json(tested: Tested[], request: TestRequest) {
    const programs = tested.map((program) => {
      const { run, results, habits, smallest } = program;
      const passed = countOf(program, 'pass');
      const { text, maze } = smallest?.case ?? {};
      const { traits, verdict, message } = (smallest && caseOf(smallest)) ?? {};
      const shrunk = maze && { text, rows: maze.grid.rows, cols: maze.grid.cols, traits, verdict, message };
      const untried = request.total - results.length;
      return {
        run,
        passed,
        failed: results.length - passed,
        untried,
        habits,
        smallest: shrunk ?? null,
        cases: results.map(caseOf),
      };
    });
    print(`${JSON.stringify({ programs })}\n`);
  },

  async csv(tested: Tested[]) {
    const { stringify } = await import('csv-stringify/sync');
    const rows = tested.flatMap(({ run, results }) =>
      results
        .map(caseOf)
        .map((row) => ({ ...row, run: visible(run), name: visible(row.name), traits: row.traits.join(' ') })),
    );
    const columns = ['run', 'name', 'traits', 'verdict', 'message', 'ms'];
    print(stringify(rows, { header: true, columns, escape_formulas: true }));
  },

  junit(tested: Tested[]) {
    const xml = (text: string): string => escapeXml(text.replace(/[^\t\r\n]+/g, visible));
    const suites = tested.map((program) => {
      const { run, results } = program;
      const cases = results.map((result) => {
        const { name, verdict, message, ms } = caseOf(result);
        const failure =
          verdict === 'pass'
            ? ''
            : `<failure type="${verdict}" message="${xml(message)}">${xml(excerpt(result.case.text))}</failure>`;
        return `    <testcase classname="${xml(run)}" name="${xml(name)}" time="${ms / 1000}">${failure}</testcase>\n`;
      });
      const failures = results.length - countOf(program, 'pass');
      return `  <testsuite name="${xml(run)}" tests="${results.length}" failures="${failures}">\n${cases.join('')}  </testsuite>\n`;
    });
    print(`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites>\n${suites.join('')}</testsuites>\n`);
  },
} satisfies Record<string, (tested: Tested[], request: TestRequest) => Promise<void> | void>;
