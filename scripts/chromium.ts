// Finds or installs the browser that the tests and the screenshots use.
import { execFileSync } from 'node:child_process';
import { existsSync, globSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser } from 'playwright-core';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const SHELL = 'chromium-headless-shell';
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`,
];

function onPath(commands: readonly string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command)));
}

function findChromium(): string | undefined {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) {
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
  }
  const places = [
    CHROME_PATH ?? '',
    ...onPath(COMMANDS),
    ...USUAL_PLACES,
    chromium.executablePath(),
  ];
  return places.find(existsSync);
}

function installChromium(): void {
  const run = (command: string, ...args: string[]): void => {
    execFileSync(command, args, { stdio: ['ignore', 'ignore', 'inherit'] });
  };
  if (process.getuid?.() === 0 && onPath(['apt-get']).some(existsSync)) {
    run('sh', fileURLToPath(new URL('install-debian-chromium.sh', import.meta.url)));
  } else {
    console.log("No Chrome or Chromium found: installing Playwright's Chromium.");
    const cli = new URL('cli.js', import.meta.resolve('playwright-core/package.json'));
    run(process.execPath, fileURLToPath(cli), 'install', 'chromium');
  }
}

export function ensureChromium(): string {
  if (!findChromium()) installChromium();
  const path = findChromium();
  if (!path) throw new Error('Could not install a browser. Install Chrome, or set CHROME_PATH.');
  return path;
}

/** Chromium without its windows and tabs, which opens a page for far less work. It cannot lock the pointer. */
export function shellOrChromium(): string {
  const shell = process.env.CHROME_PATH ? undefined : onPath([SHELL]).find(existsSync);
  return shell ?? ensureChromium();
}

/** Where Linux has it, Mesa draws in software for less work than Chromium's own SwiftShader, and keeps its shaders. */
export const QUICKEST_WEBGL: readonly string[] =
  globSync('/usr/lib/*-linux-gnu/{libEGL.so.1,libGLESv2.so.2,dri/swrast_dri.so}').length >= 3
    ? ['--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu']
    : [];
const MESA_IN_SOFTWARE = {
  EGL_PLATFORM: 'surfaceless',
  LIBGL_ALWAYS_SOFTWARE: '1',
  LP_NUM_THREADS: '0',
};

export function launchChromium(
  extraArguments: readonly string[] = [],
  executablePath: string = ensureChromium(),
): Promise<Browser> {
  return chromium.launch({
    executablePath,
    env: { ...process.env, ...MESA_IN_SOFTWARE },
    args: [
      ...['--disable-background-networking', '--disable-component-update'],
      ...['--disable-sync', '--disable-quic', '--no-proxy-server'],
      // Software WebGL gives the same picture on every machine.
      ...[
        '--use-angle=swiftshader',
        '--enable-unsafe-swiftshader',
        '--disable-accelerated-2d-canvas',
      ],
      // Only WebGL needs the emulated GPU. Putting the whole page through it is far slower.
      ...['--disable-gpu-compositing', '--disable-gpu-rasterization'],
      // The shell would otherwise set text wider than Chromium does.
      '--font-render-hinting=none',
      ...extraArguments,
    ],
  });
}
