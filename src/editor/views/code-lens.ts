import { CodeLens, Disposable, EventEmitter, languages, workspace } from 'vscode';
import { ignoreCancellation } from '../driver';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';

export function provideCodeLens(sessions: Sessions): Disposable {
  const changes = new EventEmitter<void>();
  return Disposable.from(
    changes,
    workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration('maze.codeLens') && changes.fire(),
    ),
    languages.registerCodeLensProvider('maze', {
      onDidChangeCodeLenses: changes.event,
      async provideCodeLenses(document) {
        const session = sessions.of(document);
        if (!session || !workspace.getConfiguration('maze', document).get('codeLens')) return [];
        const drawing = (await session.reading().catch(ignoreCancellation))?.drawing;
        if (!drawing) return [];
        const { from } = drawing.layout.strips.whole;
        const titles = { solve: t('Solve'), analyze: t('Analyze'), compare: t('Compare') };
        return Object.entries(titles).map(
          ([name, title]) =>
            new CodeLens(session.rangeOf({ from, to: from }), {
              title,
              command: `maze.${name}`,
              arguments: [document.uri],
            }),
        );
      },
    }),
  );
}
