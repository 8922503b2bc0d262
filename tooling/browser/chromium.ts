import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type LaunchOptions } from 'playwright';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

// Chromium heeds only the last such list, so this repeats those of Playwright's that keep it off the
// network and steady. Ours are the address bar's popups, which cost each new page as much as a game does.
const DISABLED_FEATURES = [
  'AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,SuppressFullscreenFromUnfocusedView',
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess',
];

// Mesa draws WebGL in half the time of the shell's own emulated GPU, and compiles each shader only once. Threads of
// its own would only add to the work.
const MESA = {
  file: '/usr/share/glvnd/egl_vendor.d/50_mesa.json',
  args: ['--use-gl=angle', '--use-angle=gl-egl', '--ignore-gpu-blocklist', '--disable-gpu-compositing'],
  env: { EGL_PLATFORM: 'surfaceless', LIBGL_ALWAYS_SOFTWARE: '1', LP_NUM_THREADS: '0' },
};

function find(): string | undefined {
  const setting = process.env['CHROME_PATH'];
  if (setting && !existsSync(setting))
    throw new Error(`CHROME_PATH is ${setting}, but there is no such file.`);
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  return [setting, ...onPath, chromium.executablePath()].find(
    (path): path is string => !!path && existsSync(path),
  );
}

function install(): void {
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    console.log("There is no Chrome or Chromium in CHROME_PATH or on PATH. Installing Debian's chromium.");
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execSync(
      'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core',
      { stdio: 'inherit', env },
    );
  } else {
    console.log(
      "There is no Chrome or Chromium in CHROME_PATH or on PATH. Installing Playwright's Chromium.",
    );
    const cli = join(dirname(fileURLToPath(import.meta.resolve('playwright/package.json'))), 'cli.js');
    execFileSync(process.execPath, [cli, 'install', 'chromium', '--no-shell'], { stdio: 'inherit' });
  }
}

/** How to launch Chrome or Chromium: the one in CHROME_PATH, the one on PATH, or one installed now. */
export function launchOptions(): LaunchOptions {
  if (!find()) install();
  const executablePath = find();
  if (!executablePath)
    throw new Error('Chromium could not be installed. Set CHROME_PATH to a Chrome or Chromium.');
  // Without a GPU, a canvas is quicker drawn in software than on an emulated one.
  return {
    executablePath,
    args: [
      '--disable-quic',
      '--disable-accelerated-2d-canvas',
      `--disable-features=${DISABLED_FEATURES.join()}`,
    ],
  };
}

/**
 * The same engine without the browser round it, if Debian's headless shell lies beside that. A page costs it
 * less, but it reports no movement of a locked pointer, and a page holds more canvas after going full screen.
 */
export function lightLaunchOptions(): LaunchOptions {
  const whole = launchOptions();
  const executablePath = `${whole.executablePath}-headless-shell`;
  if (!existsSync(executablePath)) return whole;
  if (!existsSync(MESA.file)) return { ...whole, executablePath };
  return {
    executablePath,
    args: [...(whole.args ?? []), ...MESA.args],
    env: { ...process.env, ...MESA.env },
  };
}
