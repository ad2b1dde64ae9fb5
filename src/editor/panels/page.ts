import { env, TabInputWebview, Uri, ViewColumn, type WebviewPanel, window } from 'vscode';

/** Beside the text. Beside another panel of ours it would be a third column, too narrow for either. */
function column(): ViewColumn {
  const { activeTab, viewColumn } = window.tabGroups.activeTabGroup;
  return activeTab?.input instanceof TabInputWebview && viewColumn > ViewColumn.One
    ? viewColumn
    : ViewColumn.Beside;
}

export const createBeside = (type: string, title: string, preserveFocus = true): WebviewPanel =>
  window.createWebviewPanel(type, title, { viewColumn: column(), preserveFocus });

/** Loads one of our pages into a panel. It may run its own script and use its own styles, and nothing else. */
export function loadPage(panel: WebviewPanel, extension: Uri, name: 'preview' | 'report'): void {
  const { webview } = panel;
  const folder = Uri.joinPath(extension, 'dist');
  const file = (type: string): string =>
    webview.asWebviewUri(Uri.joinPath(folder, `${name}.${type}`)).toString();
  const nonce = crypto.randomUUID();
  panel.iconPath = Uri.joinPath(extension, 'media', 'file.svg');
  webview.options = { enableScripts: true, localResourceRoots: [folder] };
  webview.html = `<!doctype html>
<html lang="${env.language}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${file('css')}">
  </head>
  <body><script nonce="${nonce}" src="${file('js')}"></script></body>
</html>`;
}
