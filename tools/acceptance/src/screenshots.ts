// Takes the pictures of the studio in docs/images, from its built-in examples and simulated kits.
import { fileURLToPath } from 'node:url';
import { createScenewise } from '@scenewise/sdk';
import { Random, localise, placed, standing } from '@scenewise/simulator';
import { serveStudio } from '@scenewise/studio';
import { launchChromium, settled } from '@scenewise/studio/driver';

const wide = { width: 1280, height: 720 };
const narrow = { width: 390, height: 760 };

const [studio, browser] = await Promise.all([serveStudio({ port: 0 }), launchChromium()]);
const page = await browser.newPage({ viewport: wide });

async function click(role: 'link' | 'button' | 'checkbox', name: string): Promise<void> {
  await page.getByRole(role, { name }).first().click();
  await settled(page);
}

async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

async function shoot(name: string): Promise<void> {
  await page.getByRole('heading', { level: 1 }).click();
  await page.evaluate(`document.querySelectorAll('aside').forEach((one) => one.scrollTo(0, 0))`);
  const path = fileURLToPath(new URL(`../../../docs/images/studio-${name}.png`, import.meta.url));
  await page.screenshot({ path });
}

async function open(label: string, name: string, steps: object[]): Promise<void> {
  const buffer = Buffer.from(steps.map((step) => JSON.stringify(step)).join('\n'));
  await page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer });
  await page.getByText(name).waitFor();
  await settled(page);
}

const kitWith = (shift: number): ReturnType<typeof placed>[] => [
  placed('bolt', standing(0, 0)),
  placed('washer', standing(0.12, 0.1)),
  placed('nut', standing(0.24 + shift, 0)),
  placed('spring', standing(0, 0.18)),
  placed('gear', standing(0.45, 0.12)),
];

/** A kit, and three looks at one whose nut is near its limit and whose gear is out of view. */
async function openKit(): Promise<void> {
  const random = new Random(2);
  const noise = { metres: 0.002, radians: 0.01 };
  const covariance = Array.from({ length: 36 }, (_, at) => (at % 7 === 0 ? 0.015 ** 2 : 0));
  const snapshot = (): object => ({
    scene: 'kit',
    newDemonstration: true,
    objects: localise(kitWith(0), random, noise),
  });
  const view = {
    pose: { position: [0.12, 0.08, 0.5], orientation: [1, 0, 0, 0] },
    fov: [0.8, 0.6],
  };
  const look = (): object => ({
    item: 'serial-17',
    view,
    objects: localise(kitWith(0.062).slice(0, -1), random, noise).map((one) =>
      one.type === 'nut' ? { ...one, covariance } : one,
    ),
  });
  await open('Open files', 'snapshots.jsonl', Array.from({ length: 20 }, snapshot));
  await open('Open observations', 'looks.jsonl', Array.from({ length: 3 }, look));
}

/** The model of an assembly, and a stage that lacks its last two parts. */
async function openAssembly(): Promise<void> {
  const goal = kitWith(0);
  const run = Array.from({ length: 10 * goal.length }, (_, at) => ({
    scene: 'kit',
    time: at / 10,
    objects: goal.slice(0, 1 + Math.floor(at / 10)),
  }));
  const model = createScenewise({ scenes: { kit: { assembly: true } } }).learn(run);
  await open('Open files', 'model.json', [model]);
  await open('Open observations', 'stage.jsonl', [{ objects: goal.slice(0, 3) }]);
}

try {
  await page.goto(studio.url);
  await click('button', 'Workplace');
  await click('button', 'Screen#left');
  await press('Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+E', 'Escape');
  await shoot('scenes');
  await click('button', 'Compare');
  await shoot('compare');

  await click('button', 'Tray');
  await click('checkbox', 'supported-by');
  await click('checkbox', 'direction-continuity');
  await click('button', 'Check');
  await click('button', 'Cup [1]');
  await press('Shift+ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Escape');
  await shoot('check');
  await page.setViewportSize(narrow);
  await shoot('narrow');
  await page.setViewportSize(wide);

  await click('button', 'Recognition');
  await click('checkbox', 'direction-continuity');
  await click('checkbox', 'supported-by');
  await openKit();
  await click('button', 'Check');
  await shoot('looks');
  await openAssembly();
  await shoot('assembly');

  await click('link', 'Obstacles');
  await click('button', 'Room');
  await page.getByLabel('Frame', { exact: true }).fill('12');
  await press('Enter');
  await shoot('obstacles');

  await click('checkbox', 'Paint labels');
  await click('button', 'Copy the mask');
  await click('button', 'Previous frame');
  await page.getByLabel('Labels', { exact: true }).focus();
  await press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown');
  await press(...Array<string>(6).fill('Shift+ArrowLeft'));
  await page.locator('summary', { hasText: 'Camera' }).click();
  await shoot('labels');

  await click('link', 'Robot');
  await click('button', '16×');
  await page.getByRole('button', { name: 'Start the robot' }).click();
  await page.getByText('not seen yet').first().waitFor();
  await page.getByText('not seen yet').first().waitFor({ state: 'detached', timeout: 300_000 });
  await click('button', 'Pause');
  await shoot('robot');
} finally {
  await Promise.all([browser.close(), studio.close()]);
}
