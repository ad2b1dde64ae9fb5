import type { PreviewLabels, PreviewState } from '../../protocol/preview';
import { button, dress } from './button';
import { element, type Post } from './dom';

/** The caption, with the replay's controls where there is a run and the Solve button where there is none. */
export class Transport {
  readonly element: HTMLElement;
  private readonly caption = element('p', { id: 'caption', ariaLive: 'polite', ariaAtomic: 'true' });
  private readonly solve = element('button', { id: 'solve', hidden: true });
  private readonly back = button('back', () => this.stepBy(-1));
  private readonly play = button('play', () => this.togglePlaying());
  private readonly forward = button('forward', () => this.stepBy(1));
  private readonly slider = element('input', { id: 'step', type: 'range' });
  private readonly count = element('span', { id: 'count', ariaHidden: 'true' });
  private readonly replay = element('div', { id: 'replay', hidden: true });
  private labels?: PreviewLabels;
  private state: PreviewState = { caption: '' };
  private held = false;
  private seeking = false;

  constructor(private readonly post: Post) {
    this.replay.append(this.back, this.play, this.forward, this.slider, this.count);
    this.element = element(
      'footer',
      {},
      element('div', { id: 'controls' }, this.solve, this.replay),
      this.caption,
    );
    this.solve.onclick = () => post({ type: 'solve' });
    this.slider.oninput = () => this.seek();
    this.slider.onpointerdown = () => (this.held = true);
    for (const type of ['pointerup', 'pointercancel', 'blur'])
      addEventListener(type, () => (this.held = false));
  }

  label(labels: PreviewLabels): void {
    this.labels = labels;
    this.solve.textContent = labels.solve;
    this.slider.ariaLabel = labels.step;
    dress(this.back, 'back', labels.back);
    dress(this.forward, 'forward', labels.forward);
    this.show(this.state);
  }

  show(state: PreviewState): void {
    this.state = state;
    const { run, caption } = state;
    const solveHadFocus = document.activeElement === this.solve;
    this.caption.ariaLive = run?.playing || this.held ? 'off' : 'polite';
    if (this.caption.textContent !== caption) this.caption.textContent = caption;
    this.solve.hidden = run !== undefined;
    this.replay.hidden = run === undefined;
    const action = run?.playing ? 'pause' : 'play';
    if (this.labels) dress(this.play, action, this.labels[action]);
    if (!run) return;
    if (solveHadFocus) this.play.focus();
    this.slider.max = String(run.steps);
    if (!this.held && !this.seeking) this.slider.valueAsNumber = run.at;
    this.showPlace();
  }

  togglePlaying(): void {
    if (this.state.run) this.post({ type: this.state.run.playing ? 'pause' : 'play' });
  }

  /** Counts from the slider and not from the state, so that quick presses add up. */
  private stepBy(steps: number): void {
    const before = this.slider.valueAsNumber;
    this.slider.valueAsNumber += steps;
    if (this.slider.valueAsNumber !== before) this.seek();
  }

  private seek(): void {
    this.showPlace();
    if (this.seeking) return;
    this.seeking = true;
    requestAnimationFrame(() => {
      this.seeking = false;
      this.post({ type: 'seek', step: this.slider.valueAsNumber });
    });
  }

  private showPlace(): void {
    const at = this.slider.valueAsNumber;
    const steps = Number(this.slider.max);
    const total = steps.toLocaleString();
    this.count.textContent = `${at.toLocaleString()} / ${total}`;
    // The slider would change its length under the pointer as the count gained digits.
    this.count.style.width = `${2 * total.length + 2}ch`;
    this.slider.style.setProperty('--done', `${(100 * at) / Math.max(1, steps)}%`);
    // A disabled button would lose the focus.
    this.back.ariaDisabled = String(at === 0);
    this.forward.ariaDisabled = String(at === steps);
  }
}
