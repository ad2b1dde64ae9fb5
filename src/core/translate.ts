/** Looks a message up and fills in `{0}`, `{1}` and so on. Every message is a literal, so that it can be listed. */
export type Translate = (message: string, ...args: (string | number)[]) => string;
