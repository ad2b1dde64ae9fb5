import { type Command, Option } from 'commander';
import { commandFor, fitsRecipe, newMaze } from '../core/edit/new-maze';
import { DEFAULT_STYLE, type Style, STYLE_IDS, type StyleId, STYLES } from '../core/edit/styles';
import { DEFAULT_RECIPE, GOAL_PLACES, type Recipe } from '../core/generate/generate';
import { GENERATOR_IDS } from '../core/generate/generators';
import { MAX_CELLS } from '../core/maze/grid';
import { generatorBlurb, styleName, wordSizeLimit } from '../core/words/catalog';
import { english } from '../core/words/translate';
import { listing, numberIn, seedOption } from './options';
import { print, withProgress } from './output';
import { addOutputOptions } from './output-options';

export function addGenerate(program: Command): void {
  const { algorithm, rows, cols, loops, goal } = DEFAULT_RECIPE;
  const command = program
    .command('generate')
    .description('Make a maze')
    .addOption(new Option('--algorithm <id>', 'How to dig it').choices(GENERATOR_IDS).default(algorithm))
    .option('--rows <n>', 'Its height in rooms', numberIn(1, MAX_CELLS), rows)
    .option('--cols <n>', 'Its width in rooms', numberIn(1, MAX_CELLS), cols)
    .option('--loops <fraction>', 'The fraction of the dead ends to open', numberIn(0, 1, false), loops)
    .addOption(new Option('--goal <place>', 'Where the goal is').choices(GOAL_PLACES).default(goal))
    .addOption(seedOption('The same seed gives the same maze'))
    .addOption(new Option('--style <id>', 'How to write it').choices(STYLE_IDS).default(DEFAULT_STYLE))
    .addHelpText('after', () =>
      listing(
        'Algorithms',
        GENERATOR_IDS.map((id) => [id, generatorBlurb(english, id)]),
      ),
    )
    .addHelpText('after', () =>
      listing(
        'Styles',
        STYLE_IDS.map((id) => [id, styleName(english, id)]),
      ),
    );

  addOutputOptions(command).action(({ style, ...recipe }: Recipe & { style: StyleId }) => {
    if (!fitsRecipe(recipe, style)) command.error(`error: ${wordSizeLimit(english)}`);
    print(withProgress(newMaze(recipe, style)));
    const { holds }: Style = STYLES[style];
    if (!holds.includes('comment'))
      process.stderr.write(`This style holds no comment. To make it again: ${commandFor(recipe, style)}\n`);
  });
}
