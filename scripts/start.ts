import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';

/** The exit codes of `maze solve` that are answers: solved, no solution, and the solver gave up. */
const ANSWERS = [0, 1, 3];

const root = resolve(__dirname, '..');
const windows = process.platform === 'win32';
// npm runs scripts in the package's root, and keeps the user's own folder in INIT_CWD.
const given = process.argv[2];
const file = given ? resolve(process.env.INIT_CWD ?? '.', given) : join(root, 'examples', 'first.maze');

const { status } = spawnSync(process.execPath, [join(root, 'dist', 'maze.js'), 'solve', file], {
  stdio: 'inherit',
});
if (status === null || !ANSWERS.includes(status)) process.exit(status ?? 1);

const args = [`--extensionDevelopmentPath=${root}`, file];
const command = `code ${args.map((arg) => `"${arg}"`).join(' ')}`;
// On Windows `code` is a batch file, which only a shell can run.
const editor = windows ? spawnSync(command, { shell: true }) : spawnSync('code', args);

console.log(
  editor.status === 0
    ? '\nOpened in VS Code. Run "Maze: Solve" from the Command Palette.'
    : `\nTo see it in VS Code, open this project there and press F5, or put "code" on the PATH and run:\n  ${command}`,
);
