/** `src/programs` is a bundle of its own. It is loaded only to test a program, and never in a browser. */
declare module '*programs.js' {
  export const openRunner: import('../core/trial/runner').OpenRunner;
}
