export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values: number[]) => values.reduce((a, b) => a * b) ** (1 / values.length);

/** The median time of a warm call, in milliseconds. Slow calls are repeated less often. */
export function time(call: () => unknown, budget = 400): number {
  const once = () => {
    const began = performance.now();
    call();
    return performance.now() - began;
  };
  for (let spent = 0; spent < budget / 2;) spent += once();
  const times = [];
  for (let spent = 0; times.length < 3 || spent < budget;) spent += times[times.push(once()) - 1];
  return median(times);
}

export const figure = (value: number) =>
  value >= 100 ? Math.round(value).toLocaleString('en') : value.toPrecision(value < 10 ? 2 : 3);

export const squared = (side: number) => `${side.toLocaleString('en')}²`;

/** Prints a Markdown table, a row at a time. */
export function table(title: string, headings: string[]) {
  const row = (...cells: (string | number)[]) =>
    console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`);
  console.log(`\n## ${title}\n`);
  row(...headings);
  row(...headings.map(() => '---'));
  return row;
}
