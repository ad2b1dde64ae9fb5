import { env, Uri, ViewColumn, type WebviewPanel, window } from 'vscode';

export const createBeside = (type: string, title: string, preserveFocus = true): WebviewPanel =>
  window.createWebviewPanel(type, title, { viewColumn: ViewColumn.Beside, preserveFocus });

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
