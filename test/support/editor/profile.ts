import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type Settings = Record<string, unknown>;

/** These would move a server to another port, or tie an editor to the one whose terminal runs the tests. */
const INHERITED_BY_MISTAKE = /^(PORT$|ELECTRON_|VSCODE_|CODE_SERVER_)/;

export const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !INHERITED_BY_MISTAKE.test(name)),
);

/** A workbench with nothing in it that a test did not ask for. */
export const QUIET: Settings = {
  'breadcrumbs.enabled': false,
  'chat.commandCenter.enabled': false,
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'files.eol': '\n',
  // No test can reach a dialog of the system.
  'files.simpleDialog.enable': true,
  'git.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'window.commandCenter': false,
  'window.dialogStyle': 'custom',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.enableExperiments': false,
  'workbench.layoutControl.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
};

/** Merges into a settings file, which the extension may have written too. */
export function writeSettings(userData: string, scope: 'User' | 'Machine', settings: Settings): void {
  const file = join(userData, scope, 'settings.json');
  const current: Settings = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  write(file, JSON.stringify({ ...current, ...settings }, null, 2));
}

/**
 * VS Code takes a display language only if it has a pack for it. An empty pack leaves the workbench in
 * English, and lets extensions use their own translations.
 */
export function writeLanguagePack(userData: string, locale: string): void {
  const vscode = join(userData, 'empty.i18n.json');
  const extensions = [{ extensionIdentifier: { id: 'maze-lab.empty-pack' }, version: '1.0.0' }];
  const pack = { hash: 'empty', extensions, translations: { vscode } };
  write(vscode, JSON.stringify({ contents: {} }));
  write(join(userData, 'languagepacks.json'), JSON.stringify({ [locale]: pack }));
}

export function write(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
