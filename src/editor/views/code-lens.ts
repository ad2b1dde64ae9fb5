import { CodeLens, Disposable, EventEmitter, languages, workspace } from 'vscode';
import { ignoreCancellation } from '../driver';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';

const MOST_MAZES = 1000;

/** A row of commands above each maze of a document that has a session. */
export function provideCodeLens(sessions: Sessions): Disposable {
  const changes = new EventEmitter<void>();
  const known = new WeakSet<Session>();
  return Disposable.from(
    changes,
    workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration('maze.codeLens') && changes.fire(),
    ),
    sessions.onDidChange((session) => {
      if (session.ended || !known.has(session)) changes.fire();
      known.add(session);
    }),
    languages.registerCodeLensProvider('*', {
      onDidChangeCodeLenses: changes.event,
      async provideCodeLenses(document) {
        const session = sessions.of(document);
        if (!session || !workspace.getConfiguration('maze', document).get('codeLens')) return [];
        const { drawing, mazes = [] } = (await session.reading().catch(ignoreCancellation)) ?? {};
        const starts =
          mazes.length > 1
            ? mazes.slice(0, MOST_MAZES).map(({ span }) => span.from)
            : drawing
              ? [drawing.layout.first.from]
              : [];
        const titles = Object.entries({ solve: t('Solve'), analyze: t('Analyze'), compare: t('Compare') });
        return starts.flatMap((from, index) =>
          titles.map(
            ([name, title]) =>
              new CodeLens(session.rangeOf({ from, to: from }), {
                title,
                command: `maze.${name}`,
                arguments: [document.uri, session.place.selection ? undefined : index],
              }),
          ),
        );
      },
    }),
  );
}
