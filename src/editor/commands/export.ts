import { type Disposable, Uri, window, workspace } from 'vscode';
import { pictureOf } from '../../core/render/picture';
import { pngOf } from '../../core/render/png';
import { svgOf } from '../../core/render/svg';
import { sceneOf } from '../../core/render/views';
import { drive } from '../driver';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { choose } from './choose';
import { notify, register } from './register';
import { drawn, findTarget, solvable, targetOf } from './target';

const KINDS = ['svg', 'png'].flatMap((format) => [false, true].map((solved) => ({ format, solved })));

export const fileName = ({ path }: Uri): string => path.slice(path.lastIndexOf('/') + 1);

export const exportCommands = (sessions: Sessions): Disposable =>
  register({
    async export(uri?: unknown) {
      const { session } = drawn(await findTarget(sessions, uri, true));
      const { format, solved } = await choose(t('Export a picture'), KINDS, (kind) => ({
        label: kind.solved
          ? t('{0} with the solution', kind.format.toUpperCase())
          : t('{0} of the maze alone', kind.format.toUpperCase()),
      }));
      const { document } = session;
      const name = fileName(document.uri).replace(/\.[^.]*$/, '');
      const folder = document.isUntitled
        ? workspace.workspaceFolders?.[0].uri
        : Uri.joinPath(document.uri, '..');
      const defaultUri = folder && Uri.joinPath(folder, `${name}${solved ? '-solved' : ''}.${format}`);
      // The dialog asks before it lets a file be replaced.
      const file = await window.showSaveDialog({ defaultUri, filters: { [format.toUpperCase()]: [format] } });
      if (!file) return;

      const target = await targetOf(session);
      if (solved)
        await solvable(target).session.show(session.mode.kind === 'route' ? session.mode : { kind: 'run' });
      const scene = (solved && session.shown.scene) || sceneOf(drawn(target).drawing);
      const title = t('Exporting the picture');
      const picture = await drive(pictureOf(scene), undefined, title);
      const bytes =
        format === 'png'
          ? await drive(pngOf(picture), undefined, title)
          : new TextEncoder().encode(await drive(svgOf(picture, name), undefined, title));
      await workspace.fs.writeFile(file, bytes);
      notify('showInformationMessage', t('Saved {0}', fileName(file)));
    },
  });
