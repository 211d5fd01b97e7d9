// Opens the studio in a browser, for its tests, its benchmark and the manual's pictures. It is not published.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import type { Browser, Page } from 'playwright-core';

function findProgram(...names: string[]): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** From the CHROMIUM or FIREFOX variable, or the PATH. Undefined where there is none. */
export const chromiumPath = process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser');
export const firefoxPath = process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox');

export const noChromium =
  'there is no Chromium. Install it (apt-get install chromium), or set CHROMIUM to its path.';

export function launchChromium(): Promise<Browser> {
  if (!chromiumPath) throw new Error(`Cannot open a browser: ${noChromium}`);
  return chromium.launch({ executablePath: chromiumPath, args: ['--disable-quic'] });
}

/** Waits until the studio has started, and has no job left. */
export async function settled(page: Page): Promise<void> {
  await page.locator('main[aria-busy=false]').waitFor();
}
