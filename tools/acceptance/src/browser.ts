import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import type { Browser, Page } from 'playwright-core';

/** From the CHROMIUM variable or the PATH. Undefined where there is none. */
export const chromiumPath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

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
