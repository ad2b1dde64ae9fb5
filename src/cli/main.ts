// On a small maze most of the time goes to compiling, so `solve` has a bundle without the other commands.
void (process.argv[2] === 'solve' ? import('./solve-only.js') : import('./all-commands.js'));
