import { CancellationError, type Disposable, Uri, window, workspace } from 'vscode';
import { pictureOf } from '../../core/render/picture';
import { pngOf } from '../../core/render/png';
import type { Scene } from '../../core/render/scene';
import { svgOf } from '../../core/render/svg';
import { sceneOf } from '../../core/render/views';
import { drive } from '../driver';
import { fileName, type Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { choose } from './choose';
import { notify, register } from './register';
import { drawn, findTarget, solvable, targetOf } from './target';

const KINDS = ['svg', 'png'].flatMap((format) => [false, true].map((solved) => ({ format, solved })));

/** The maze with the user's own route if that is what is shown, and otherwise with the solver's run. */
async function solvedScene(session: Session): Promise<Scene> {
  solvable(await targetOf(session));
  if (session.mode.kind !== 'route') void session.show({ kind: 'run' });
  await session.settled;
  const { scene, run, verdict } = session.shown;
  if (!scene || !(run ?? verdict)) throw new CancellationError();
  return scene;
}

async function encode(scene: Scene, format: string, name: string): Promise<Uint8Array> {
  const title = t('Exporting the picture');
  const picture = await drive(pictureOf(scene), undefined, title);
  if (format === 'png') return drive(pngOf(picture), undefined, title);
  return new TextEncoder().encode(await drive(svgOf(picture, name), undefined, title));
}

const folderOf = ({ document }: Session): Uri | undefined =>
  document.isUntitled ? workspace.workspaceFolders?.at(0)?.uri : Uri.joinPath(document.uri, '..');

export const exportCommands = (sessions: Sessions): Disposable =>
  register({
    async export(uri?: unknown) {
      const { session } = drawn(await findTarget(sessions, uri, true));
      const { format, solved } = await choose(t('Export a picture'), KINDS, (kind) => ({
        label: kind.solved
          ? t('{0} with the solution', kind.format.toUpperCase())
          : t('{0} of the maze alone', kind.format.toUpperCase()),
      }));
      const scene = solved ? await solvedScene(session) : sceneOf(drawn(await targetOf(session)).drawing);
      const name = session.name.replace(/\.[^.]*$/, '');
      const folder = folderOf(session);
      const defaultUri = folder && Uri.joinPath(folder, `${name}${solved ? '-solved' : ''}.${format}`);
      // The dialog asks before it lets a file be replaced.
      const file = await window.showSaveDialog({ defaultUri, filters: { [format.toUpperCase()]: [format] } });
      if (!file) return;
      await workspace.fs.writeFile(file, await encode(scene, format, name));
      notify('showInformationMessage', t('Saved {0}', fileName(file)));
    },
  });
