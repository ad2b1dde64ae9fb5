// The decoder of BMP files uses Node's global `Buffer`, which the bundle for the browser takes from here.
export { Buffer } from 'buffer';
