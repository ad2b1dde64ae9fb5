import { commands, Disposable, EventEmitter, ThemeIcon, type TreeItem, window } from 'vscode';
import { hasCosts } from '../../core/maze/maze';
import { agendaOf } from '../../core/solve/agenda';
import type { Replay } from '../../core/solve/replay';
import { sideOf } from '../../core/solve/step';
import type { Task } from '../../core/task';
import { wordNumbers } from '../../core/words/numbers';
import { narrate } from '../../core/words/step';
import { at } from '../../core/words/translate';
import { drive, ignoreCancellation } from '../driver';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';

const MOST = 100;
/** How soon the list follows a replay that is fast, one that plays, and one that is stepped, in milliseconds. */
const FAST_PACE = 1000;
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
  private wasPlaying = false;
  private job = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(sessions: Sessions) {
    this.listeners = Disposable.from(
      this.changes,
      this.view,
      sessions.watchActive((session) => this.follow(session)),
      this.view.onDidChangeVisibility(({ visible }) => {
        if (this.replay) this.wanted = visible;
        void this.renew();
      }),
    );
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.job.abort();
    this.listeners.dispose();
  }

  private follow(session?: Session): void {
    const playback = session?.shown.playback;
    if (!playback && !this.replay) return;
    // Begun from the preview, a replay must not move the slider from under the pointer.
    if (!this.replay && this.wanted && session?.mode.kind === 'replay' && session.mode.opensSideView)
      void commands.executeCommand('maze.agenda.focus', { preserveFocus: true });
    this.replay = playback?.replay;
    if (!playback?.playing && this.wasPlaying) this.stopWaiting();
    this.wasPlaying = !!playback?.playing;
    const pace = playback?.isFast ? FAST_PACE : playback?.playing ? PLAYING_PACE : STEPPING_PACE;
    this.timer ??= setTimeout(() => void this.renew(), pace);
  }

  private stopWaiting(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private async renew(): Promise<void> {
    const { replay, view } = this;
    this.stopWaiting();
    this.job.abort();
    if (replay && !view.visible) return;
    const { signal } = (this.job = new AbortController());
    const items = replay ? await drive(this.list(replay), signal).catch(ignoreCancellation) : [];
    if (!items) return;
    this.items = items;
    this.changes.fire();
  }

  private *list(replay: Replay): Task<TreeItem[]> {
    const { maze, source } = replay.run;
    const numbers = yield* replay.numbers();
    const estimate = source.weights?.estimate ? yield* numbers.labeller('estimate') : undefined;
    const cost = source.weights?.cost || hasCosts(maze) ? numbers.cost : undefined;
    const { size, cells } = agendaOf(replay, numbers, MOST);
    this.view.title = source.keeps === 'stack' ? t('Stack ({0})', size) : t('Queue ({0})', size);
    this.view.message = narrate(t, replay);
    const items = cells.map((cell, index) => ({
      label: at(maze.grid.position(cell)),
      description: wordNumbers(
        t,
        {
          order: numbers.order(cell),
          distance: numbers.distance(cell),
          cost: cost?.(cell),
          estimate: estimate?.(cell),
        },
        sideOf(replay.marks[cell]) !== 0,
      ),
      iconPath: new ThemeIcon(index ? 'blank' : 'arrow-right'),
      command: { title: t('Reveal the cell'), command: 'maze.reveal', arguments: [cell] },
    }));
    return size > MOST ? [...items, { label: t('and {0} more', size - MOST) }] : items;
  }
}
