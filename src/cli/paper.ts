// Most commands draw no picture, so what does is a bundle of its own.
export * from '../core/render/paper/figure';
export { gifOf } from '../core/render/paper/gif';
export { pngOf } from '../core/render/paper/png';
export { svgOf } from '../core/render/paper/svg';
