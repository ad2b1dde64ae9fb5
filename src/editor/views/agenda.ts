import { commands, Disposable, EventEmitter, ThemeIcon, TreeItem, window } from 'vscode';
import { agendaOf, type Entry } from '../../core/solve/agenda';
import { SOLVERS } from '../../core/solve/solvers';
import { narrate } from '../../core/words/step';
import { at, rounded } from '../../core/words/translate';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';

const MOST = 100;
/** While a replay plays, the list is renewed this often, in milliseconds. */
const PACE = 250;

/** The side view of a replay: the solver's stack or queue, with the next entry to be taken on top. */
export function showAgenda(sessions: Sessions): Disposable {
  const changes = new EventEmitter<void>();
  let items: TreeItem[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const view = window.createTreeView<TreeItem>('maze.agenda', {
    treeDataProvider: {
      onDidChangeTreeData: changes.event,
      getTreeItem: (item) => item,
      getChildren: (parent) => (parent ? [] : items),
    },
  });

  const renew = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const replay = sessions.current?.shown.playback?.replay;
    if (!items.length && !(replay && view.visible)) return;
    items = [];
    if (replay && view.visible) {
      const { size, entries } = agendaOf(replay, MOST);
      const { maze, plan } = replay.run;
      items = entries.map((entry, index) => ({
        label: at(maze.grid.position(entry.cell)),
        description: details(entry),
        iconPath: new ThemeIcon(index ? 'blank' : 'arrow-right'),
        command: { title: t('Reveal the cell'), command: 'maze.reveal', arguments: [entry.cell] },
      }));
      if (size > MOST) items.push({ label: t('and {0} more', size - MOST) });
      view.title = SOLVERS[plan.solver].keeps === 'stack' ? t('Stack ({0})', size) : t('Queue ({0})', size);
      view.message = narrate(t, replay);
    }
    changes.fire();
  };
  let introduced = false;
  const changed = (): void => {
    // The first replay opens the view. After that, where it is and whether it shows is up to the user.
    if (sessions.current?.shown.playback && !introduced) {
      introduced = true;
      void commands.executeCommand('maze.agenda.open', { preserveFocus: true });
    }
    if (sessions.current?.shown.playback?.playing) timer ??= setTimeout(renew, PACE);
    else {
      clearTimeout(timer);
      timer = setTimeout(renew, 30);
    }
  };
  return Disposable.from(
    changes,
    view,
    view.onDidChangeVisibility(renew),
    sessions.onDidChange(changed),
    new Disposable(() => clearTimeout(timer)),
  );
}

const details = ({ cost, estimate, fromGoal }: Entry): string =>
  [
    cost !== undefined && t('cost {0}', rounded(cost)),
    estimate !== undefined && t('{0} to go', rounded(estimate)),
    fromGoal && t('from the goal'),
  ]
    .filter(Boolean)
    .join(', ');
