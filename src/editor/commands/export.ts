import { type Disposable, Uri, window, workspace } from 'vscode';
import { pictureOf } from '../../core/render/picture';
import { pngOf } from '../../core/render/png';
import type { Scene } from '../../core/render/scene';
import { svgOf } from '../../core/render/svg';
import { routeScene, runScene, sceneOf } from '../../core/render/views';
import { solve } from '../../core/solve/solve';
import { usesCosts } from '../../core/solve/solvers';
import { drive } from '../driver';
import { folderOf } from '../state/memory';
import { fileName, type Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { choose } from './choose';
import { findTarget } from './find';
import { answered } from './question';
import { notify, register } from './register';
import { drawn, type Target, targetOf } from './target';

const KINDS = ['svg', 'png'].flatMap((format) => [false, true].map((solved) => ({ format, solved })));

/** The maze with the user's own route if that is what is shown, and otherwise with the solver's run. What is shown stays. */
async function solvedScene(target: Target): Promise<Scene> {
  const { session, drawing, maze } = await answered(target, usesCosts(target.session.plan.solver));
  const { verdict, run: shown } = session.shown;
  if (verdict) return routeScene(drawing, verdict);
  const run =
    shown ??
    (await drive(
      solve(maze, session.plan),
      session.facts.signal,
      t('Solving with {0}', session.plan.solver),
    ));
  return runScene(drawing, run, (await session.facts.truth(maze, run)).blockage);
}

async function encode(scene: Scene, format: string, name: string): Promise<Uint8Array> {
  const title = t('Exporting the picture');
  const picture = await drive(pictureOf(scene), undefined, title);
  if (format === 'png') return drive(pngOf(picture), undefined, title);
  return new TextEncoder().encode(await drive(svgOf(picture, name), undefined, title));
}

/** A notebook's cell has a scheme of its own, in which no dialog can save. */
function folderFor({ document }: Session): Uri | undefined {
  const notebook = workspace.notebookDocuments.find((open) =>
    open.getCells().some((cell) => cell.document === document),
  );
  const { uri, isUntitled } = notebook ?? document;
  return isUntitled ? workspace.workspaceFolders?.at(0)?.uri : folderOf(uri);
}

export const exportCommands = (sessions: Sessions): Disposable =>
  register({
    async export(uri?: unknown) {
      const { session } = drawn(await findTarget(sessions, uri));
      const { format, solved } = await choose(t('Export a picture'), KINDS, (kind) => ({
        label: kind.solved
          ? t('{0} with the solution', kind.format.toUpperCase())
          : t('{0} of the maze alone', kind.format.toUpperCase()),
      }));
      const scene = solved
        ? await solvedScene(await targetOf(session))
        : sceneOf(drawn(await targetOf(session)).drawing);
      const name = session.name.replace(/\.[^.]*$/, '');
      const folder = folderFor(session);
      const defaultUri = folder && Uri.joinPath(folder, `${name}${solved ? '-solved' : ''}.${format}`);
      // The dialog asks before it lets a file be replaced.
      const file = await window.showSaveDialog({ defaultUri, filters: { [format.toUpperCase()]: [format] } });
      if (!file) return;
      await workspace.fs.writeFile(file, await encode(scene, format, name));
      notify('showInformationMessage', t('Saved {0}', fileName(file)));
    },
  });
