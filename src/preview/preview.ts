import type { Picture } from '../core/render/picture';
import type { PreviewLabels, PreviewState, ToPreview } from '../protocol/preview';
import type { ChosenView } from './model/camera';
import { centreOf } from './model/lattice';
import { Pyramid } from './model/pyramid';
import { element, type Post } from './page/dom';
import { bindKeys } from './page/keys';
import { Legend } from './page/legend';
import { Pointer } from './page/pointer';
import { Stage } from './page/stage';
import { Toolbar } from './page/toolbar';
import { Tooltip } from './page/tooltip';
import { Transport } from './page/transport';
import './preview.css';

/** What outlives a reload. The extension reads `document` to know whose preview this was. */
interface Saved {
  document?: string;
  chosen?: ChosenView;
}

const host = acquireVsCodeApi<Saved>();
const post: Post = (message) => host.postMessage(message);
const saved = host.getState() ?? {};
let walkerIndex: number | undefined;

const stage = new Stage(saved.chosen, () => {
  pointer.leave();
  save();
});
const tooltip = new Tooltip(post);
const pointer = new Pointer(stage, tooltip, post);
const toolbar = new Toolbar(stage.camera, (drawing) => pointer.setDrawing(drawing));
const legend = new Legend();
const transport = new Transport(post);

function save(): void {
  host.setState({ document: saved.document, chosen: stage.camera.chosen });
}

function label(labels: PreviewLabels, uri: string): void {
  if (uri !== saved.document) stage.camera.fit(false);
  saved.document = uri;
  save();
  stage.canvas.ariaLabel = labels.canvas;
  for (const part of [toolbar, legend, transport]) part.label(labels);
  legend.show(stage.pyramid);
}

function showPicture(picture?: Picture): void {
  const last = stage.pyramid?.picture;
  if (picture?.width !== last?.width || picture?.height !== last?.height) {
    pointer.cancel();
    pointer.leave();
  }
  document.body.toggleAttribute('data-maze', picture !== undefined);
  stage.show(picture && new Pyramid(picture));
  cellsChanged();
}

function cellsChanged(indexes?: Int32Array): void {
  stage.invalidate();
  pointer.settle();
  legend.show(stage.pyramid);
  tooltip.refresh(indexes);
}

function showState(state: PreviewState): void {
  const { walker } = state;
  transport.show(state);
  stage.overlay('walker', walker);
  if (walker && walker.index !== walkerIndex && stage.pyramid && !pointer.busy) {
    stage.camera.follow(centreOf(stage.pyramid.picture, walker.index));
  }
  walkerIndex = walker?.index;
}

function receive(message: ToPreview): void {
  switch (message.type) {
    case 'labels':
      return label(message.labels, message.document);
    case 'picture':
      return showPicture(message.picture);
    case 'patch':
      stage.pyramid?.patch(message.indexes, message.shades, message.tallies);
      return cellsChanged(message.indexes);
    case 'state':
      return showState(message.state);
    case 'hover':
      return tooltip.answer(message.index, message.lines);
  }
}

document.body.append(
  element('header', {}, legend.element, toolbar.element),
  element('main', {}, stage.canvas),
  transport.element,
  tooltip.element,
);
bindKeys(stage.camera, {
  toggleDrawing: () => toolbar.toggleDrawing(),
  togglePlaying: () => transport.togglePlaying(),
  cancel: () => pointer.cancel(),
});
addEventListener('message', (event: MessageEvent<ToPreview>) => receive(event.data));
post({ type: 'ready' });
