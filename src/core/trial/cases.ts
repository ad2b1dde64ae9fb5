import { DEFAULT_RECIPE, generate } from '../generate/generate';
import { type Random, seeded } from '../random';
import { finish, type Task } from '../task';
import type { Case, Pattern } from './pattern';
import { type Sketch, sketchOf, type Spot, tabulate } from './sketch';
import { type Trait, TRAITS } from './traits';

/** A maze is drawn this often to get one with the trait that is due, and as often again to get any. */
const TRIES = 25;
/** One maze in so many is large. Its sides stay under 100, as many programs' arrays do. */
const LARGE_SHARE = 33;
const LARGEST = 99;

/** New mazes in a sample's form, the small ones first. There are fewer where the form and `skip` leave fewer. */
export function* newCases(
  pattern: Pattern,
  count: number,
  seed: number,
  skip: readonly Trait[],
): Task<Case[]> {
  const random = seeded(seed);
  const wanted = TRAITS.filter((trait) => trait !== 'large' && !skip.includes(trait));
  const large = skip.includes('large') || count < TRAITS.length ? 0 : Math.ceil((count - 1) / LARGE_SHARE);
  const cases = new Map<string, Case>();
  for (let index = 0; index < count; index++) {
    const due = index >= count - large ? 'large' : wanted.at(index % (wanted.length + 1));
    const side = 4 + Math.floor((20 * index) / count);
    for (let tries = 0; tries < 2 * TRIES; tries++) {
      const trait = tries < TRIES ? due : undefined;
      const sketch = randomSketch(pattern, random, side + (tries >> 3), trait, skip.includes('not-square'));
      const made = yield* pattern.write(`new ${cases.size + 1}`, sketch);
      if (!made || cases.has(made.text) || made.traits.some((own) => skip.includes(own))) continue;
      if (trait && !made.traits.includes(trait)) continue;
      cases.set(made.text, made);
      break;
    }
    yield index / count;
  }
  return [...cases.values()];
}

/** A maze with sides of up to `most` cells, which is likely to have a trait. */
export function randomSketch(
  { shape, costs }: Pattern,
  random: Random,
  most: number,
  trait?: Trait,
  isSquare = false,
): Sketch {
  const { span, needsFrame, barsFrame } = shape;
  const edge = +(
    needsFrame ||
    (!barsFrame && trait !== 'no-border' && trait !== 'one-row-or-column' && random(2) === 0)
  );
  const side = (): number =>
    trait === 'large' ? LARGEST - 2 - 2 * random(20) + (span - 1) * 24 : 2 + random(most - 1);
  const inner = [side(), side()];
  if (shape.isSquare || isSquare || (trait !== 'not-square' && random(4) === 0)) inner[1] = inner[0];
  else if (trait === 'one-row-or-column') inner[random(2)] = 1;
  const isDug = trait === 'large' || (trait !== 'open-room' && random(2) === 0 && inner[0] * inner[1] > 1);
  const [height, width] =
    shape.size ?? inner.map((cells) => (span === 2 || isDug ? cells | 1 : cells) + 2 * edge);

  const recipe = {
    ...DEFAULT_RECIPE,
    rows: (height + 2 - 2 * edge) >> 1,
    cols: (width + 2 - 2 * edge) >> 1,
    seed: random(2 ** 31),
  };
  const loops = trait === 'loops' || random(3) === 0 ? 0.6 : 0;
  const dug = isDug && recipe.rows * recipe.cols > 1 && sketchOf(finish(generate({ ...recipe, loops }))).rows;
  const share = [0, 10, 20, 30][random(4)];
  const [axis, cut] = trait === 'no-route' ? [random(2), random(Math.max(height, width))] : [0, -1];
  const rows = tabulate(height, width, (y, x) => {
    const isFrame = edge && (y % (height - 1) === 0 || x % (width - 1) === 0);
    const isWall =
      isFrame || [y, x][axis] === cut || (dug ? !dug[y + 1 - edge]?.[x + 1 - edge] : random(100) < share);
    return isWall ? 0 : 1 + (span === 1 || x & y & 1 ? random(costs.length + 1) : 0);
  });

  const open = rows.flatMap((row, y) => row.flatMap((cell, x): Spot[] => (cell ? [[y, x]] : [])));
  const [start = [0, 0], goal = [0, 0]] = [0, 1].map(() => open.at(random(open.length)));
  const beside: Spot = random(2) ? [start[0] + span, start[1]] : [start[0], start[1] - span];
  return { rows, start, goal: trait === 'start-beside-goal' ? beside : goal };
}
