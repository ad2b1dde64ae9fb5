import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { chromium } from 'playwright-core';
import { Missing } from '../skip';
import { CACHE, cached, fromConda, installer, onPath, run } from '../tools';

const VERSION = process.env.MAZE_EDITOR_VERSION || '4.114.0';
/** code-server 4.N is built on VS Code 1.N. */
const DESKTOP_VERSION = `1.${VERSION.split('.')[1]}.0`;
const BROWSERS = ['chromium', 'google-chrome', 'chromium-browser'];

/** The executable of desktop VS Code. */
export const ensureDesktop = installer(
  `VS Code ${DESKTOP_VERSION}`,
  'Run the tests again where it can be downloaded.',
  async () => {
    const path = await downloadAndUnzipVSCode({ version: DESKTOP_VERSION, cachePath: CACHE });
    // On macOS the installer names `Electron`, which newer versions call `Code`.
    return existsSync(path) ? path : join(dirname(path), 'Code');
  },
);

/** code-server's folder, and the Node that it comes with. */
export const ensureCodeServer = installer(
  `code-server ${VERSION}`,
  'Run the tests again where it can be downloaded, or with micromamba on the PATH.',
  async () => {
    if (process.platform === 'win32')
      throw new Missing('code-server has no build for Windows. Run them in WSL.');
    if (onPath('micromamba')) {
      const prefix = await fromConda('code-server', VERSION);
      return { root: join(prefix, 'share/code-server'), node: join(prefix, 'bin/node') };
    }
    const root = await cached(`code-server-${VERSION}-release`, unpackRelease);
    return { root, node: join(root, 'lib/node') };
  },
);

/** The standalone release, as code-server's own guide installs it. */
async function unpackRelease(folder: string): Promise<void> {
  const system = process.platform === 'darwin' ? 'macos' : process.platform;
  const name = `code-server-${VERSION}-${system}-${process.arch === 'x64' ? 'amd64' : process.arch}.tar.gz`;
  const response = await fetch(`https://github.com/coder/code-server/releases/download/v${VERSION}/${name}`);
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  const archive = join(folder, name);
  mkdirSync(folder);
  writeFileSync(archive, Buffer.from(await response.arrayBuffer()));
  run('tar', ['-xzf', archive, '-C', folder, '--strip-components=1']);
  rmSync(archive);
}

/** The executable of a Chromium that starts. */
export const ensureChromium = installer(
  'Chromium',
  'Run "npx playwright-core install --with-deps chromium", or set CHROMIUM to its executable.',
  async () => {
    const chosen = process.env.CHROMIUM;
    const executablePath = chosen ? (onPath(chosen) ?? chosen) : (findChromium() ?? installChromium());
    // A bare Linux lacks the libraries that it needs.
    await (await chromium.launch({ executablePath, args: OFFLINE })).close();
    return executablePath;
  },
);

/** With these Chromium can reach loopback only. */
export const OFFLINE = [
  '--disable-quic',
  '--disable-background-networking',
  '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
];

const findChromium = (): string | undefined =>
  [chromium.executablePath(), ...BROWSERS.map(onPath)].find((path) => path && existsSync(path));

function installChromium(): string | undefined {
  // The system's package brings its libraries with it.
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    run('apt-get', ['update']);
    run('apt-get', ['install', '-y', 'chromium', 'fonts-dejavu-core']);
  } else {
    run('npx', ['playwright-core', 'install', '--no-shell', 'chromium']);
  }
  return findChromium();
}
