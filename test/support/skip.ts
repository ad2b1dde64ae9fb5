/** Something that a test needs and this machine lacks. The message is one line: what, and how to get it. A `cause` is a failed installation. */
export class Missing extends Error {}

/** In CI a skip must not hide a broken installation. Only what a system other than Linux never has is excused. */
const isExcused = ({ cause }: Missing) =>
  process.env.CI !== 'true' || (process.platform !== 'linux' && !cause);
const said = new Set<string>();

/** Says once why `tests` are skipped. Any error but a `Missing` is thrown again. */
export function reportSkip(tests: string, error: unknown): void {
  if (!(error instanceof Missing) || !isExcused(error)) throw error;
  const line = `Skipped ${tests}: ${error.message}`;
  if (!said.has(line)) console.log(line);
  said.add(line);
}

/** Gives what `get` gives, or skips the test or the suite if that is missing. */
export async function orSkip<T>(
  context: Mocha.Context,
  tests: string,
  get: () => T | Promise<T>,
): Promise<T> {
  try {
    return await get();
  } catch (error) {
    reportSkip(tests, error);
    return context.skip();
  }
}
