import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { afterAll, expect, onTestFinished } from 'vitest';
import { chromiumPath, launchChromium, noChromium, settled } from './browser.js';
import { command } from './command.fixture.js';

export const inChromium = { skip: chromiumPath === undefined };
if (inChromium.skip) process.stderr.write(`\nThe browser tests are skipped: ${noChromium}\n`);

let browser;
afterAll(async () => (await browser)?.close());

/** Runs `scenewise studio` in a project's folder until the test ends. */
export async function runStudio(folder, ...args) {
  const child = spawn(process.execPath, [command, 'studio', '--port', '0', ...args], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill());
  const [line] = await once(child.stdout, 'data');
  return { child, url: /http:\S+/.exec(line)![0] };
}

/** A page of the studio. A console error, a dialog or a request to another host fails the test. */
export async function openStudio(folder, view, ...args) {
  const { url } = await runStudio(folder, ...args);
  const page = await (await (browser ??= launchChromium())).newPage();
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(`a dialog: ${dialog.message()}`));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${url}#${view}`);
  await settled(page);

  const button = (name) => page.getByRole('button', { name });
  const after = (action) => action.then(() => settled(page));
  return {
    page,
    button,
    click: (name) => after(button(name).click()),
    toggle: (name) => after(page.getByRole('checkbox', { name }).click()),
    press: (key) => after(page.keyboard.press(key)),
    choose: (...paths) => after(page.locator('input[type=file]').setInputFiles(paths)),
    /** The text of what has this label, once the worker has answered. */
    read: (label) => settled(page).then(() => page.getByLabel(label, { exact: true }).innerText()),
    async drop(name, text) {
      const dataTransfer = await page.evaluateHandle(
        `{ const held = new DataTransfer();
           held.items.add(new File([${JSON.stringify(text)}], ${JSON.stringify(name)}));
           held }`,
      );
      await after(page.dispatchEvent('main', 'drop', { dataTransfer }));
    },
    async drag([fromX, fromY], [toX, toY]) {
      await page.mouse.move(fromX, fromY);
      await page.mouse.down();
      await page.mouse.move(toX, toY, { steps: 3 });
      await after(page.mouse.up());
    },
    async save(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFileSync(await download.path(), 'utf8');
    },
  };
}
