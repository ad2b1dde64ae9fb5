import { fits, generate, type Recipe } from '../generate/generate';
import { FLOOR } from '../maze/grid';
import { during, each, type Task } from '../task';
import { type Conversion, convert, fitsStyle } from './convert';
import { withSpan } from './lattice';
import type { StyleId } from './styles';

export const fitsRecipe = ({ rows, cols }: Recipe, style: StyleId): boolean =>
  fits(rows, cols) && fitsStyle(2 * rows + 1, 2 * cols + 1, style);

/** The command that makes a maze again. */
export const commandFor = ({ algorithm, rows, cols, loops, goal, seed }: Recipe, style: StyleId): string =>
  `maze generate --algorithm ${algorithm} --rows ${rows} --cols ${cols} --loops ${loops} --goal ${goal} --seed ${seed} --style ${style}`;

/** The text of a new maze. It must be one that `fitsRecipe`. */
export function* newMaze(recipe: Recipe, style: StyleId): Task<string> {
  const thin = yield* during(0, 0.8, generate(recipe));
  const maze = style === 'thin' ? thin : withSpan(thin, 1);
  const { grid } = maze;
  // Blocks need no posts, so a blank grid of them has none.
  yield* each(recipe.algorithm === 'blank' && !grid.thin ? recipe.rows - 1 : 0, grid.width, (row) => {
    grid.cells.fill(FLOOR, grid.at(2 * row + 2, 1), grid.at(2 * row + 2, grid.width - 1));
  });
  const conversion = yield* during(0.8, 1, convert(maze, {}, style, commandFor(recipe, style)));
  return (conversion as Conversion).text;
}
