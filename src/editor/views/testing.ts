import {
  commands,
  Disposable,
  type TestItem,
  TestMessage,
  type TestRun,
  TestRunProfileKind,
  TestRunRequest,
  tests,
  type TextDocument,
  type Uri,
  ViewColumn,
  window,
  workspace,
} from 'vscode';
import type { Expectation, Habits } from '../../core/analyze/route/verdict';
import { read } from '../../core/read/read';
import { DEFAULT_SEED } from '../../core/solve/solve';
import { countLonger, type Result } from '../../core/trial/answers';
import { newCases } from '../../core/trial/cases';
import { type Case, Pattern } from '../../core/trial/pattern';
import type { Runner } from '../../core/trial/runner';
import type { Trait } from '../../core/trial/traits';
import { DEFAULT_CASES, DEFAULT_SECONDS, type Report, tryProgram } from '../../core/trial/trial';
import { wordLearnt, wordNoPattern, wordNoShell, wordResult } from '../../core/words/trial';
import { commandFor, homeOf, isProgram } from '../commands/program';
import { guarded, notify, refuse, register } from '../commands/register';
import { failureDocument, sampleCase, sampleFor, savedFailures } from '../commands/samples';
import { targetOf } from '../commands/target';
import { drive } from '../driver';
import { FIRST } from '../state/place';
import type { Sessions } from '../state/sessions';
import { plain, t } from '../translate';

/** What the user has asked to test in this window. A setting alone never makes one, so none can run by itself. */
interface Subject {
  command: string;
  home: Uri;
  sample: TextDocument;
  given: Case;
}

/** The user's program in the Testing view: an item for it, and under that one for each maze. */
export class Testing {
  private controller?: ReturnType<typeof tests.createTestController>;
  private subject?: Subject;
  private readonly runners = new Set<Runner>();
  private readonly command: Disposable;

  constructor(private readonly sessions: Sessions) {
    this.command = register({ testProgram: () => this.testProgram() });
  }

  dispose(): void {
    this.runners.forEach((runner) => runner.close());
    Disposable.from(this.command, ...(this.controller ? [this.controller] : [])).dispose();
  }

  private async testProgram(): Promise<void> {
    if (!workspace.isTrusted) refuse(t('Trust this workspace first. Testing runs a program from it.'));
    const editors = [window.activeTextEditor, ...window.visibleTextEditors];
    const program = editors.map((editor) => editor?.document).find(isProgram);
    const target = await sampleFor(this.sessions);
    const { document: sample } = target.session;
    const place = program ?? (sample.isUntitled ? workspace.workspaceFolders?.at(0) : sample);
    const home = place && (place === program || place === sample ? homeOf(place.uri) : place.uri);
    if (home?.scheme !== 'file' || !('process' in globalThis))
      refuse(t('A program can be tested only in a folder on a machine that can run it.'));
    const given = await sampleCase(target, settingsOf(home).expect === 'shortest');
    const command = await commandFor(home, program);
    if (program?.isDirty) await program.save();
    this.subject = { command, home, sample, given };
    await this.run(new TestRunRequest());
  }

  /** It is made at the first command, so that the Testing view stays away until it is wanted. */
  private get tests(): NonNullable<Testing['controller']> {
    if (this.controller) return this.controller;
    this.controller = tests.createTestController('maze', 'Maze Lab');
    this.controller.createRunProfile(
      t('Test My Program'),
      TestRunProfileKind.Run,
      (request) => guarded(() => this.run(request)),
      true,
    );
    return this.controller;
  }

  private async run(request: TestRunRequest): Promise<void> {
    const { subject, tests: controller } = this;
    if (!subject) return;
    const { command, home, sample, given } = subject;
    const { expect, skip, count, seconds } = settingsOf(home);
    const pattern = await drive(Pattern.of(given));
    const made = pattern
      ? await drive(newCases(pattern, count, DEFAULT_SEED, skip), undefined, t('Making the mazes'))
      : [];
    if (count && made.length === 0) notify('showInformationMessage', wordNoPattern(t));
    const cases = [given, ...(await savedFailures(sample, pattern)), ...made];
    const root = controller.createTestItem('program', plain(command));
    const items = cases.map(({ name, traits, maze: { grid } }, index) =>
      Object.assign(controller.createTestItem(name, plain(name)), {
        description: [`${grid.rows} × ${grid.cols}`, ...traits].join(', '),
        sortText: `${index}`.padStart(6, '0'),
      }),
    );
    root.children.replace(items);
    controller.items.replace([root]);

    const { openRunner } = await import('./programs.js');
    const runner = openRunner(command, given.name, home.fsPath) ?? refuse(wordNoShell(t));
    const run = controller.createTestRun(
      request.include ? new TestRunRequest(undefined, undefined, request.profile) : request,
    );
    this.runners.add(runner);
    run.token.onCancellationRequested(() => runner.close());
    items.forEach((item) => run.started(item));
    void commands.executeCommand('workbench.view.testing.focus', { preserveFocus: true });
    try {
      const progress = (done: number, smallest?: Case): void => {
        root.description = smallest ? t('shrinking a failure') : t('{0} of {1}', done, cases.length);
      };
      const report = await tryProgram(runner, { cases, pattern, expect, skip, seconds, drive, progress });
      if (!run.token.isCancellationRequested) await this.tell(report, run, root, items, sample);
    } catch (error) {
      // A runner that has been closed refuses the runs that were waiting.
      if (!run.token.isCancellationRequested) throw error;
    } finally {
      runner.close();
      this.runners.delete(runner);
      run.end();
    }
  }

  private async tell(
    { results, habits, smallest, isMute }: Report,
    run: TestRun,
    root: TestItem,
    items: TestItem[],
    sample: TextDocument,
  ): Promise<void> {
    items.forEach((item, index) => {
      const result = results.at(index);
      if (!result) run.skipped(item);
      else if (result.outcome === 'pass') run.passed(item, result.ran.ms);
      else
        run.failed(
          item,
          new TestMessage(`${wordResult(t, result)}\n\n${result.case.text.slice(0, 4000)}`),
          result.ran.ms,
        );
    });
    const passed = results.filter(({ outcome }) => outcome === 'pass').length;
    root.description = t('{0} of {1} passed', passed, results.length);
    const learnt = wordLearnt(t, habits) ?? '';
    run.appendOutput(`${root.description}\r\n${learnt}\r\n`);
    const longer = countLonger(results);
    if (!smallest && longer)
      return notify(
        'showWarningMessage',
        t(
          'All {0} answers are valid, but {1} are not the shortest. To fail those, set maze.test.expect to shortest.',
          passed,
          longer,
        ),
      );
    if (!smallest)
      return notify(
        'showInformationMessage',
        `${t('Your program is right on all {0} mazes.', passed)} ${learnt}`,
      );
    const message = wordResult(t, smallest);
    if (isMute) refuse(t('{0}. The setting maze.program holds its command.', message));
    await this.paint(smallest, habits, sample);
    run.appendOutput(`${message}\r\n`);
    notify(
      'showWarningMessage',
      t('{0}. This is the smallest maze that it fails on. Save it to have it tried on every run.', message),
    );
  }

  /** Opens a failure with the program's route and the right one. */
  private async paint(
    { case: failed, ran, verdict }: Result,
    habits: Habits,
    sample: TextDocument,
  ): Promise<void> {
    const document = await failureDocument(sample, failed);
    const isBeside = isProgram(window.activeTextEditor?.document);
    await window.showTextDocument(document, {
      preview: false,
      viewColumn: isBeside ? ViewColumn.Beside : undefined,
    });
    const session = await this.sessions.take(document, FIRST);
    // A tiny maze may not say by itself what its sample did.
    const own = (await drive(read(failed.text))).maze;
    const isSame =
      own?.start === failed.maze.start && String(own.grid.cells) === String(failed.maze.grid.cells);
    if (!isSame)
      await session.act(() => Promise.resolve(false), (await targetOf(session)).reading, failed.keys);
    const hasRoute = typeof verdict === 'object' && verdict.fault?.code !== 'route-exists';
    if (typeof verdict === 'object')
      await session.show({ kind: 'route', text: hasRoute ? ran.output : 'No solution', habits });
    else await session.show({ kind: 'run' }, { pick: failed.maze.grid.hasCosts ? 'astar' : 'bfs' });
  }
}

function settingsOf(home: Uri): { expect: Expectation; skip: Trait[]; count: number; seconds: number } {
  const settings = workspace.getConfiguration('maze.test', home);
  return {
    expect: settings.get('expect') === 'shortest' ? 'shortest' : 'valid',
    skip: settings.get('skip', []),
    count: settings.get('cases', DEFAULT_CASES),
    seconds: settings.get('timeout', DEFAULT_SECONDS),
  };
}
