import { join } from 'node:path';

export const hasDisplay =
  process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** What opens `folder` in a clean desktop VS Code that writes only to `userData`. */
export const desktopArgs = (folder: string, userData: string, extension: string): string[] => [
  '--no-sandbox',
  '--disable-gpu-sandbox',
  '--disable-updates',
  '--disable-workspace-trust',
  '--skip-release-notes',
  '--skip-welcome',
  // Otherwise the system's keychain asks for a password.
  '--use-inmemory-secretstorage',
  `--user-data-dir=${userData}`,
  `--extensions-dir=${join(userData, 'extensions')}`,
  `--extensionDevelopmentPath=${extension}`,
  folder,
];
