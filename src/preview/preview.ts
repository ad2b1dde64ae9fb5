import type { LaneUpdate, PreviewLabels, ToPreview } from '../protocol/preview';
import type { ChosenView } from './model/camera';
import { centreOf } from './model/lattice';
import { element, type Post } from './page/dom';
import { bindKeys } from './page/keys';
import { Legend } from './page/legend';
import { Pointer } from './page/pointer';
import { Stage } from './page/stage';
import { Toolbar } from './page/toolbar';
import { Tooltip } from './page/tooltip';
import { Transport } from './page/transport';
import { watchTheme } from './paint/theme';
import './preview.css';

/** What outlives a reload. The extension reads `document` to know whose preview this was. */
interface Saved {
  document?: string;
  chosen?: ChosenView;
}

const host = acquireVsCodeApi<Saved>();
const post: Post = (message) => host.postMessage(message);
const saved = host.getState() ?? {};

const stage = new Stage(
  saved.chosen,
  () => {
    pointer.leave();
    save();
  },
  post,
);
const tooltip = new Tooltip(post);
const pointer = new Pointer(stage, tooltip, post);
const toolbar = new Toolbar(stage.camera, (drawing) => pointer.setDrawing(drawing), post);
const legend = new Legend();
const transport = new Transport(post);

function save(): void {
  host.setState({ document: saved.document, chosen: stage.camera.chosen });
}

function label(labels: PreviewLabels, uri: string): void {
  if (uri !== saved.document) stage.camera.fit(false);
  saved.document = uri;
  save();
  stage.label(labels.canvas);
  for (const part of [toolbar, legend, transport]) part.label(labels);
  legend.show(stage.lanes);
}

function showLanes(lanes: LaneUpdate[]): void {
  const [last, lastFocus] = [stage.pyramid?.picture, stage.lanes.at(0)?.update.focus];
  document.body.toggleAttribute('data-maze', lanes.length > 0);
  stage.show(lanes);
  const picture = stage.pyramid?.picture;
  if (picture?.width !== last?.width || picture?.height !== last?.height) {
    pointer.cancel();
    pointer.leave();
  }
  if (lanes.some((lane) => lane.picture ?? lane.patch)) pointer.settle();
  legend.show(stage.lanes);
  tooltip.refresh(lanes);
  // The lanes of a race are in different places, so the camera follows none of them.
  const focus = lanes.length === 1 && lanes[0].focus;
  if (picture && focus && focus.index !== lastFocus?.index && !pointer.busy)
    stage.camera.follow(centreOf(picture, focus.index));
}

function receive(message: ToPreview): void {
  switch (message.type) {
    case 'labels':
      return label(message.labels, message.document);
    case 'lanes':
      return showLanes(message.lanes);
    case 'state':
      return [toolbar, transport].forEach((part) => part.show(message.state));
    case 'hover':
      return tooltip.answer(message.index, message.lines);
  }
}

document.body.append(
  element('header', {}, legend.element, toolbar.element),
  stage.element,
  transport.element,
  tooltip.element,
);
watchTheme((palette) => [stage, legend].forEach((part) => part.setPalette(palette)));
bindKeys(stage.camera, {
  toggleDrawing: () => toolbar.toggleDrawing(),
  togglePlaying: () => transport.togglePlaying(),
  cancel: () => pointer.cancel(),
});
addEventListener('message', (event: MessageEvent<ToPreview>) => receive(event.data));
post({ type: 'ready' });
