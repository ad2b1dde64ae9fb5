import { commands, Disposable, EventEmitter, ThemeIcon, type TreeItem, window } from 'vscode';
import { agendaOf, type Entry } from '../../core/solve/agenda';
import type { Replay } from '../../core/solve/replay';
import { narrate } from '../../core/words/step';
import { at, rounded } from '../../core/words/translate';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';

const MOST = 100;
/** How soon the list follows a replay that plays, and one that is stepped, in milliseconds. */
const PLAYING_PACE = 250;
const STEPPING_PACE = 30;

/** The side view of a replay: the solver's stack or queue, with the next entry to be taken on top. */
export class Agenda {
  private readonly changes = new EventEmitter<void>();
  private readonly view = window.createTreeView<TreeItem>('maze.agenda', {
    treeDataProvider: {
      onDidChangeTreeData: this.changes.event,
      getTreeItem: (item) => item,
      getChildren: (parent) => (parent ? [] : this.items),
    },
  });
  private readonly listeners: Disposable;
  private items: TreeItem[] = [];
  private replay?: Replay;
  /** The view goes with each replay, and comes back with the next unless the user has put it away. */
  private wanted = true;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(sessions: Sessions) {
    this.listeners = Disposable.from(
      this.changes,
      this.view,
      sessions.watchActive((session) => this.follow(session)),
      this.view.onDidChangeVisibility(({ visible }) => {
        if (this.replay) this.wanted = visible;
        this.renew();
      }),
    );
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
  }

  private follow(session?: Session): void {
    const playback = session?.shown.playback;
    if (!playback && !this.replay) return;
    // Begun from the preview, a replay must not move the slider from under the pointer.
    if (!this.replay && this.wanted && session?.mode.kind === 'replay' && session.mode.opensSideView)
      void commands.executeCommand('maze.agenda.focus', { preserveFocus: true });
    this.replay = playback?.replay;
    this.timer ??= setTimeout(() => this.renew(), playback?.playing ? PLAYING_PACE : STEPPING_PACE);
  }

  private renew(): void {
    const { replay, view } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (replay && !view.visible) return;
    this.items = replay ? this.list(replay) : [];
    this.changes.fire();
  }

  private list(replay: Replay): TreeItem[] {
    const { size, entries } = agendaOf(replay, MOST);
    const { maze, source } = replay.run;
    this.view.title = source.keeps === 'stack' ? t('Stack ({0})', size) : t('Queue ({0})', size);
    this.view.message = narrate(t, replay);
    const items = entries.map((entry, index) => ({
      label: at(maze.grid.position(entry.cell)),
      description: details(entry),
      iconPath: new ThemeIcon(index ? 'blank' : 'arrow-right'),
      command: { title: t('Reveal the cell'), command: 'maze.reveal', arguments: [entry.cell] },
    }));
    return size > MOST ? [...items, { label: t('and {0} more', size - MOST) }] : items;
  }
}

const details = ({ cost, estimate, fromGoal }: Entry): string =>
  [
    cost !== undefined && t('cost {0}', rounded(cost)),
    estimate !== undefined && t('{0} to go', rounded(estimate)),
    fromGoal && t('from the goal'),
  ]
    .filter(Boolean)
    .join(', ');
