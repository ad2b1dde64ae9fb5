export const lines = (...rows: string[]) => rows.join('\n');

/** `backtrack` goes right into the dead end first, and then down. */
export const FORK = lines('#######', '#S    #', '# #####', '#    E#', '#######');
export const BLOCKED = lines('#######', '#S    #', '#######', '#    E#', '#######');
/** A hand on the outer wall never touches the goal. */
export const ISLAND = lines('#######', '#S    #', '#     #', '#  E  #', '#     #', '#     #', '#######');

/** The paint on `FORK`, before and after `backtrack`. */
export const FORK_PLAIN = FORK.replaceAll(' ', '.');
export const FORK_SOLVED = lines('#######', '#Sbbbb#', '#*#####', '#****E#', '#######');
