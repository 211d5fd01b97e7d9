// Takes the pictures of the studio in docs/images, from its built-in examples.
import { fileURLToPath } from 'node:url';
import { serveStudio } from '@scenewise/studio';
import { launchChromium, settled } from './browser.js';

const [studio, browser] = await Promise.all([serveStudio({ port: 0 }), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1400, height: 820 } });

async function click(role: 'link' | 'button' | 'checkbox', name: string): Promise<void> {
  await page.getByRole(role, { name }).click();
  await settled(page);
}

async function shoot(view: string): Promise<void> {
  await page.getByRole('heading', { level: 1 }).click();
  const path = fileURLToPath(new URL(`../../../docs/images/studio-${view}.png`, import.meta.url));
  await page.screenshot({ path });
}

try {
  await page.goto(studio.url);
  await click('button', 'Workplace');
  await click('button', 'Screen#left');
  for (const key of ['Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+E', 'Escape'])
    await page.keyboard.press(key);
  await shoot('scenes');

  await click('link', 'Obstacles');
  await click('button', 'Room');
  await click('button', 'Next frame');
  await shoot('obstacles');

  await click('link', 'Robot');
  await click('button', '16×');
  await click('button', 'Start the robot');
  await page.getByText('not seen yet').first().waitFor({ state: 'detached', timeout: 120_000 });
  await click('button', 'Pause');
  await shoot('robot');
} finally {
  await Promise.all([browser.close(), studio.close()]);
}
