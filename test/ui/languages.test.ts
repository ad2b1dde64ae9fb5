import { FORK } from '../support/editor/mazes';
import { useWorkbench } from './support';

describe('the editor in Russian', () => {
  const ui = useWorkbench({ files: { 'fork.maze': FORK }, locale: 'ru' });

  it('translates the commands, the lenses and the results', async () => {
    await ui.open('fork.maze');
    await ui.expectText('.codelens-decoration a', /^Решить$/m);
    await ui.command('Лабиринт: Решить');
    await ui.expectStatus(/backtrack: ходов: 6/);
  });
});
