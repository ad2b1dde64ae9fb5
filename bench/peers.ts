import EasyStar from 'easystarjs';
import PF from 'pathfinding';

/** The least that a user of a library must write to get from text to its input. */
function parse(text: string) {
  const lines = text.trimEnd().split('\n');
  const matrix = lines.map((line) => {
    const row = new Array<number>(line.length);
    for (let x = 0; x < line.length; x++) row[x] = line.charCodeAt(x) === 35 ? 1 : 0;
    return row;
  });
  const find = (mark: string) => {
    const y = lines.findIndex((line) => line.includes(mark));
    return [lines[y].indexOf(mark), y] as const;
  };
  return { matrix, ends: [...find('S'), ...find('E')] as const };
}

const withFinder = (make: () => PF.Finder) => (text: string) => {
  const { matrix, ends } = parse(text);
  return make().findPath(...ends, new PF.Grid(matrix)).length - 1;
};

const straight = { diagonalMovement: PF.DiagonalMovement.Never };

/** Each gives the length of the shortest route in a `#` maze. */
export const PEERS: Record<string, (text: string) => number> = {
  'pathfinding BFS': withFinder(() => new PF.BreadthFirstFinder(straight)),
  'pathfinding A*': withFinder(() => new PF.AStarFinder(straight)),
  'pathfinding jump point': withFinder(() => PF.JumpPointFinder(straight)),
  easystarjs(text) {
    const { matrix, ends } = parse(text);
    const finder = new EasyStar.js();
    let moves = -1;
    finder.setGrid(matrix);
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    finder.findPath(...ends, (path) => (moves = path.length - 1));
    finder.calculate();
    return moves;
  },
};
