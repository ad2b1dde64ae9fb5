/** One run of a program. */
export interface Ran {
  ending: 'exited' | 'timeout' | 'flooded' | 'missing';
  /** Its exit code, or the signal or error that ended it. */
  code: number | string;
  output: string;
  errors: string;
  ms: number;
}

/** Runs one command on mazes. The host has it, as the core starts no process. */
export interface Runner {
  /** How many runs may go side by side. */
  lanes: number;
  run: (maze: string | Uint8Array, seconds: number) => Promise<Ran>;
  /** Ends what still runs, and removes its files, before it returns. */
  close: () => void;
}

/** `sample` is the name of the sample's file, whose ending the mazes' files get. It gives nothing for a command that needs a shell. */
export type OpenRunner = (command: string, sample: string, folder?: string) => Runner | undefined;
