/** The numbers that a cell can be labelled with. */
export const LABELS = ['order', 'distance', 'cost', 'estimate'] as const;

export type Label = (typeof LABELS)[number];
