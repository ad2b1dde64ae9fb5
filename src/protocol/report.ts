/** A table of text. The page never takes any of it as markup. */
export interface Report {
  title: string;
  /** A hint, or what is wrong with the maze. */
  note: string;
  /** Without headings, each row is a label and its value. */
  headings?: string[];
  rows: ReportRow[];
  /** With this the rows can be ticked, and a button races from `least` to `most` of them. */
  race?: { label: string; least: number; most: number };
}

export interface ReportRow {
  cells: string[];
  /** What choosing this row asks for, if it can be chosen. */
  action?: string;
  chosen?: boolean;
  /** The best of its kind, or a failure. */
  tone?: 'good' | 'bad';
}

export type FromReport =
  { type: 'ready' } | { type: 'choose'; action: string } | { type: 'race'; actions: string[] };
