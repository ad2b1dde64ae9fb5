import type { ExtensionContext } from 'vscode';
import { provideCodeActions } from './commands/code-actions';
import { createCommands } from './commands/create';
import { editCommands } from './commands/edit';
import { exportCommands } from './commands/export';
import { raceCommands } from './commands/race';
import { readingCommands } from './commands/reading';
import { replayCommands } from './commands/replay';
import { routeCommands } from './commands/route';
import { solveCommands } from './commands/solve';
import { Painter } from './paint/painter';
import { Preview } from './panels/preview';
import { ReportPanel } from './panels/report';
import { Sessions } from './state/sessions';
import { Agenda } from './views/agenda';
import { provideCodeLens } from './views/code-lens';
import { setContextKeys } from './views/context';
import { showDiagnostics } from './views/diagnostics';
import { provideHover } from './views/hover';
import { provideKeyHelp } from './views/key-help';
import { showStatus } from './views/status';
import { Testing } from './views/testing';

export function activate({ subscriptions, workspaceState, extensionUri }: ExtensionContext): void {
  const sessions = new Sessions(workspaceState);
  subscriptions.push(
    sessions,
    new Painter(sessions),
    showDiagnostics(sessions),
    showStatus(sessions),
    setContextKeys(sessions),
    new Agenda(sessions),
    new Testing(sessions),
    new Preview(sessions, extensionUri),
    new ReportPanel(sessions, extensionUri),
    provideHover(sessions),
    provideKeyHelp(sessions),
    provideCodeLens(sessions),
    provideCodeActions(sessions),
    solveCommands(sessions),
    routeCommands(sessions),
    replayCommands(sessions),
    raceCommands(sessions),
    readingCommands(sessions),
    editCommands(sessions),
    createCommands(sessions, extensionUri),
    exportCommands(sessions),
  );
  sessions.start();
}
