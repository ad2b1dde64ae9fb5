import type { Loss } from '../edit/convert';
import type { StyleId } from '../edit/styles';
import type { GoalPlace } from '../generate/generate';
import type { GeneratorId } from '../generate/generators';
import { MAX_CHARACTERS } from '../read/survey';
import { SOLVER_IDS, type SolverId, SOLVERS } from '../solve/solvers';
import type { Translate } from './translate';

/** What a solver does, and what it guarantees. */
export const solverBlurb = (t: Translate, id: SolverId): string[] =>
  ({
    backtrack: [
      t('Goes as deep as it can, trying up, right, down, left.'),
      t('Always finds a route, seldom the shortest.'),
    ],
    dfs: [t('The same depth-first search, trying left, right, up, down.'), t('Always finds a route.')],
    'dfs-stack': [
      t('Pushes every new neighbour on a stack and takes the last first, as courses teach.'),
      t('Always finds a route.'),
    ],
    'trial-and-error': [
      t('Walks at random and starts again at each dead end.'),
      t('Finds a route unless its budget runs out.'),
    ],
    'dead-end': [
      t('Crosses out dead ends until the route is left.'),
      t('Always finds the shortest without diagonals.'),
    ],
    'left-hand': [t('Keeps its left hand on the wall.'), t('May circle where a wall stands free.')],
    'right-hand': [t('Keeps its right hand on the wall.'), t('May circle where a wall stands free.')],
    tremaux: [
      t('Marks passages with dots and crosses, and walks none more than twice.'),
      t('Always finds a route.'),
    ],
    bfs: [t('Spreads out one move at a time.'), t('Always finds the fewest moves.')],
    astar: [t('Searches toward the goal, counting the cost so far.'), t('Always finds the cheapest route.')],
    dijkstra: [t('Spreads out by cost.'), t('Always finds the cheapest route.')],
    greedy: [
      t('Takes the cell nearest the goal first.'),
      t('Always finds a route, not always the shortest.'),
    ],
    bidirectional: [t('Spreads out from both ends until they meet.'), t('Always finds the fewest moves.')],
    pledge: [
      t('Heads up, and follows walls while counting its turns.'),
      t('Sure only of an exit on the outer edge.'),
    ],
    'flood-fill': [
      t('A micromouse: learns walls as it meets them.'),
      t('Finds a route unless its budget runs out.'),
    ],
  })[id];

/** The solvers as a user chooses among them, the commonly taught ones first. */
export const solverGroups = (t: Translate): [name: string, ids: SolverId[]][] => {
  const taught: SolverId[] = ['bfs', 'dfs-stack', 'backtrack', 'dfs', 'astar', 'dijkstra', 'greedy'];
  const others = SOLVER_IDS.filter((id) => !taught.includes(id));
  return [
    [t('Commonly taught'), taught],
    [t('On foot'), others.filter((id) => SOLVERS[id].walks)],
    [t('Other searches'), others.filter((id) => !SOLVERS[id].walks)],
  ];
};

/** What a generator's mazes look like. */
export const generatorBlurb = (t: Translate, id: GeneratorId): string =>
  ({
    backtracker: t('Long winding corridors and few dead ends'),
    prim: t('Many short dead ends, spreading from one point'),
    kruskal: t('An even texture with many short dead ends'),
    wilson: t('No bias: every maze is equally likely'),
    'aldous-broder': t('No bias either, but slower to make'),
    'hunt-and-kill': t('Long passages and few junctions'),
    'growing-tree': t('Winding, with frequent branches'),
    eller: t('Short passages, made a row at a time'),
    division: t('Long straight walls and nested chambers'),
    'binary-tree': t('A diagonal grain, with an open top row and left column'),
    sidewinder: t('A vertical grain, with an open top row'),
    blank: t('Only a border, to draw your own'),
  })[id];

export const wordSizeLimit = (t: Translate): string =>
  t('A maze needs at least two rooms, and its text must fit the limit of {0} characters.', MAX_CHARACTERS);

export const goalPlaceName = (t: Translate, place: GoalPlace): string =>
  ({ corner: t('In the far corner'), centre: t('In the centre'), farthest: t('At the farthest cell') })[
    place
  ];

export const styleName = (t: Translate, id: StyleId): string =>
  ({
    hash: t('# grid'),
    digits: t('0/1 grid'),
    csv: 'CSV',
    json: 'JSON',
    thin: t('Thin walls'),
    console: t('1/2 grid with size and endpoints'),
  })[id];

export const wordUnconvertible = (t: Translate): string =>
  t('That form cannot hold this maze: it is too large, or its last row has no goal.');

export const wordLoss = (t: Translate, loss: Loss): string =>
  ({
    costs: t('Some cell costs are left out.'),
    items: t('The items are left out.'),
    goals: t('Only the first goal is kept.'),
    keys: t('The solver and order keys are left out.'),
    solver: t('This form is solved by dfs unless another solver is chosen, so the route may differ.'),
    moves: t('Diagonal moves are left out.'),
    corners: t('Corners are cut past thin walls otherwise than past blocks, so routes may differ.'),
    'last-row': t('The goal is no longer "the last row" but the cells that are open there now.'),
    doubled: t('Each thin wall became a cell, so routes take twice as many moves.'),
    halved: t('Moves now count rooms, so routes take half as many.'),
    sealed: t('Each wall cell became a room with no way in.'),
    notes: t('Comments and notes are left out.'),
  })[loss];
