import { globSync } from 'glob/raw';

// A bundle of its own, so that a command with no pattern does not pay to load it.

/** The paths that a pattern such as `*.maze` matches, in order. */
export const matchesOf = (pattern: string): string[] =>
  globSync(pattern, { windowsPathsNoEscape: process.platform === 'win32' }).sort();
