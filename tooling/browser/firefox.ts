import { launch, type Browser } from 'puppeteer-core';
import which from 'which';

/** The Firefox in FIREFOX_PATH or on PATH, if there is one. */
export const firefoxPath: string | undefined =
  process.env['FIREFOX_PATH'] ??
  ['firefox', 'firefox-esr']
    .map((command) => which.sync(command, { nothrow: true }))
    .find((path) => path !== null);

/** Playwright drives only its own build of Firefox. Puppeteer drives the released one. */
export function launchFirefox(): Promise<Browser> {
  return launch({ browser: 'firefox', executablePath: firefoxPath, timeout: 120_000 });
}
