import { CancellationError, type Disposable, Uri, window, workspace } from 'vscode';
import { gifOf } from '../../core/render/paper/gif';
import { pngOf } from '../../core/render/paper/png';
import { joined } from '../../core/render/paper/png-file';
import { svgOf } from '../../core/render/paper/svg';
import type { Task } from '../../core/task';
import { wordTooLong } from '../../core/words/race';
import { english } from '../../core/words/translate';
import { drive } from '../driver';
import { folderOf } from '../state/memory';
import { fileName, type Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { type PickItem, chooseAmong, grouped } from './choose';
import { asShown, mazeAlone, runToExport, solution, type Still, worksheetAndKey } from './export-subjects';
import { findTarget } from './find';
import { notify, refuse, register } from './register';
import { drawn, targetOf } from './target';

interface ExportFile {
  /** The end of its name, such as `-solved.png`. */
  ending: string;
  bytes: () => Task<Uint8Array>;
}

type Export = (session: Session) => Promise<ExportFile[]>;

function* svgBytes({ figure }: Still): Task<Uint8Array> {
  const parts: Uint8Array[] = [];
  yield* svgOf(t, figure(t), (text) => parts.push(new TextEncoder().encode(text)));
  return joined(parts);
}

/** The font of pixels has only English. */
const ENCODERS = { svg: svgBytes, png: ({ figure }: Still) => pngOf(figure(english)) };

const inEachFormat = (
  label: (format: string) => string,
  stillsOf: (session: Session) => Promise<Still[]>,
  description?: string,
): PickItem<Export>[] =>
  Object.entries(ENCODERS).map(([format, encode]) => ({
    label: label(format.toUpperCase()),
    description,
    value: async (session) =>
      (await stillsOf(session)).map((still) => ({
        ending: `${still.suffix}.${format}`,
        bytes: () => encode(still),
      })),
  }));

const animation: Export = async (session) => {
  const race = session.mode.kind === 'race' ? session.shown.playback?.race : undefined;
  const runs = race?.runs ?? [(await runToExport(session)).run];
  const { drawing } = drawn(await targetOf(session));
  const tooLong = wordTooLong(t, runs);
  if (tooLong) refuse(tooLong);
  const ending = `-${race ? 'race' : (runs[0].plan.solver ?? 'trace')}.gif`;
  return [{ ending, bytes: () => gifOf(drawing, runs, session.exportLabelFor(runs)) }];
};

function choicesFor({ mode, shown, plan }: Session): PickItem<Export>[] {
  const solver = shown.run?.source.name(t) ?? plan.solver;
  const present = shown.playback
    ? inEachFormat((format) => t('{0} of this step', format), asShown)
    : mode.kind === 'overlay'
      ? inEachFormat((format) => t('{0} of what is shown', format), asShown)
      : [];
  const gif = {
    label: mode.kind === 'race' ? t('Animated GIF of the race') : t('Animated GIF of the replay'),
    description: mode.kind === 'race' ? undefined : solver,
    value: animation,
  };
  return grouped([
    [
      t('For slides'),
      [
        ...present,
        ...inEachFormat(
          (format) => t('{0} with the solution', format),
          solution,
          shown.verdict ? t('your route') : solver,
        ),
        gif,
      ],
    ],
    [
      t('For handouts'),
      [
        ...inEachFormat((format) => t('{0} of the maze alone', format), mazeAlone),
        ...inEachFormat((format) => t('{0} worksheet and its key', format), worksheetAndKey, solver),
      ],
    ],
  ]);
}

/** A notebook's cell has a scheme of its own, in which no dialog can save. */
function folderFor({ document }: Session): Uri | undefined {
  const notebook = workspace.notebookDocuments.find((open) =>
    open.getCells().some((cell) => cell.document === document),
  );
  const { uri, isUntitled } = notebook ?? document;
  return isUntitled ? workspace.workspaceFolders?.at(0)?.uri : folderOf(uri);
}

/** The dialog asks before it lets a file be replaced. */
async function askWhere(defaultUri: Uri | undefined, ending: string): Promise<Uri> {
  const format = ending.slice(-3);
  const uri = await window.showSaveDialog({ defaultUri, filters: { [format.toUpperCase()]: [format] } });
  if (!uri) throw new CancellationError();
  return uri;
}

/** A key goes beside its worksheet unasked, unless a file is there already. */
async function placeBeside(first: Uri, ending: string): Promise<Uri> {
  const uri = first.with({ path: first.path.replace(/(-worksheet)?(\.\w+)?$/, ending) });
  const isTaken = await workspace.fs.stat(uri).then(Boolean, () => false);
  return isTaken ? askWhere(uri, ending) : uri;
}

export const exportCommands = (sessions: Sessions): Disposable =>
  register({
    async export(uri?: unknown) {
      const { session } = drawn(await findTarget(sessions, uri));
      session.shown.playback?.pause();
      const files = await (await chooseAmong(t('Export a picture'), choicesFor(session)))(session);
      const folder = folderFor(session);
      const name = session.name.replace(/\.[^.]*$/, '');
      const saved: Uri[] = [];
      for (const { ending, bytes } of files) {
        const place = await (saved.length
          ? placeBeside(saved[0], ending)
          : askWhere(folder && Uri.joinPath(folder, name + ending), ending));
        await workspace.fs.writeFile(place, await drive(bytes(), undefined, t('Exporting the picture')));
        saved.push(place);
      }
      notify('showInformationMessage', t('Saved {0}', saved.map(fileName).join(t(' and '))));
    },
  });
