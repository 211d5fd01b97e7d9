import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, vi } from 'vitest';
import { chromium, timeout } from './browsers.fixture.js';
import { command } from '../../cli/src/command.fixture.js';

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

/** Runs in the page before the studio does. Drawing in software is slow, so it is off unless wanted. */
function prepare(draws) {
  if (!draws) Object.assign(window, { WebGL2RenderingContext: undefined });
  const tester = {
    /** What is saved stays in the page. */
    saved: undefined,
    /** By its label or text, or else by how that begins. An error's controls need "Error: " in front. */
    find(wanted) {
      const name = wanted.replace(/^Error: /, '');
      const nameOf = (one) =>
        (one.ariaLabel ?? (one.labels?.[0] ?? one).textContent).trim().replace(/^[✓✕–] ?/, '');
      const all = [...document.querySelectorAll('a, button, input, select, summary, [aria-label]')];
      const some = all.filter((one) => !one.closest('.error > *') === (name === wanted));
      const found =
        some.find((one) => nameOf(one) === name) ??
        some.find((one) => nameOf(one).startsWith(name));
      if (!found) throw new Error(`The page has nothing called ${wanted}.`);
      return found;
    },
    /** Unfolds and scrolls to it, and gives its box. */
    reveal(name) {
      const element = tester.find(name);
      const group = element.localName === 'summary' ? undefined : element.closest('details');
      if (group) group.open = true;
      element.scrollIntoView({ block: 'nearest' });
      return element.getBoundingClientRect().toJSON();
    },
    async settle() {
      do await new Promise((done) => setTimeout(done, 5));
      while (!document.querySelector('main[aria-busy=false]'));
    },
  };
  URL.createObjectURL = (blob) => ((tester.saved = blob), '');
  HTMLAnchorElement.prototype.click = () => undefined;
  Object.assign(window, { tester });
}

/** A page of the studio. A console error, a dialog or a request to another host fails the test. */
export async function openStudio(folder, view, { browser = chromium, draws, args = [] } = {}) {
  const { url } = await runStudio(folder, ...args);
  const page = await browser.newPage(`(${String(prepare)})(${draws === true})`, url);
  page.setDefaultTimeout(timeout);
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) =>
    dialog.type() === 'beforeunload'
      ? dialog.accept().catch(() => undefined)
      : faults.push(`a dialog: ${dialog.message()}`),
  );
  page.on('request', (request) => {
    if (!request.url().startsWith(url) && !request.url().startsWith('data:'))
      faults.push(request.url());
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });

  const settle = () => page.evaluate('tester.settle()');
  const settling =
    (action) =>
    async (...given) => {
      await action(...given);
      await settle();
    };
  /** Evaluates `expression` with `it` for what has that name. */
  const ask = (name, expression) =>
    page.evaluate(`((it) => ${expression})(tester.find(${JSON.stringify(name)}))`);
  const boxOf = (name) => page.evaluate(`tester.reveal(${JSON.stringify(name)})`);
  const texts = (selector) =>
    page.evaluate(`[...document.querySelectorAll('${selector}')].map((one) => one.innerText)`);
  async function push(name) {
    const { x, y, width, height } = await boxOf(name);
    await page.mouse.click(x + width / 2, y + height / 2);
  }
  async function press(keys) {
    const held = keys.split('+');
    for (const key of held) await page.keyboard.down(key);
    for (const key of held.reverse()) await page.keyboard.up(key);
  }
  async function drag([fromX, fromY], [toX, toY]) {
    await page.mouse.move(fromX, fromY);
    await page.mouse.down();
    await page.mouse.move(toX, toY, { steps: 3 });
    await page.mouse.up();
  }

  await page.goto(`${url}#${view}`);
  await settle();
  return {
    page,
    ask,
    boxOf,
    texts,
    settle,
    /** A click that does not wait for what it starts. */
    push,
    click: settling(push),
    press: settling(press),
    drag: settling(drag),
    reload: settling(() => page.reload()),
    resize: settling((width, height) => browser.resize(page, { width, height })),
    drop: settling((...paths) =>
      browser.drop(
        page,
        paths.map((path) => resolve(folder, path)),
      ),
    ),
    /** In Chromium alone, as from the dialog of a button. */
    choose: settling((name, path) => page.getByLabel(name).setInputFiles(resolve(folder, path))),
    /** Types into a field, or picks from a list. */
    set: settling(async (name, text) => {
      await boxOf(name);
      const option = `[...it.options].findIndex((one) => one.text === ${JSON.stringify(text)})`;
      if (await ask(name, `it.localName === 'select'`))
        return ask(name, `(it.selectedIndex = ${option}, it.dispatchEvent(new Event('change')))`);
      await ask(name, '(it.focus(), it.select())');
      await (text === '' ? press('Delete') : page.keyboard.type(text));
      return press('Enter');
    }),
    /** A stroke between two places, each given as shares of the painted picture's box. */
    paint: settling(async (...ends) => {
      const { x, y, width, height } = await boxOf('Labels');
      await drag(...ends.map(([right, down]) => [x + right * width, y + down * height]));
    }),
    /** The text of the part of the page that has this label. */
    read: (label) => page.evaluate(`document.querySelector('[aria-label="${label}"]').innerText`),
    question: async () => (await texts('[role=alertdialog] p')).join(),
    error: async () => (await texts('[role=alert]')).join('\n'),
    async answer(name) {
      await ask(name, '(it.closest("details").open = true)');
      const shown = `document.querySelector('pre[aria-label="${name}"]')?.textContent`;
      return JSON.parse(await until(() => page.evaluate(shown)));
    },
    async save(name) {
      await page.evaluate('void (tester.saved = undefined)');
      await settling(push)(name);
      const bytes = 'tester.saved.arrayBuffer().then((all) => new Uint8Array(all).join())';
      return Buffer.from((await page.evaluate(bytes)).split(','));
    },
    /** Moves a slider one step on. */
    async slide(name) {
      await ask(name, 'it.focus()');
      await settling(press)('ArrowRight');
    },
    warnsOnLeaving: () =>
      page.evaluate(`!dispatchEvent(new Event('beforeunload', { cancelable: true }))`),
  };
}

/** For what comes in its own time, such as a drawing or a plugin that was saved. */
export const until = (check) => vi.waitUntil(check, { timeout, interval: 20 });

/** The pixels of the shown frame that carry a label. */
export const painted = (studio) =>
  studio.ask(
    'Painted labels',
    `it.getContext('2d').getImageData(0, 0, it.width, it.height).data.filter((byte, at) => at % 4 === 3 && byte).length`,
  );

export const isInSight = (studio, element) =>
  studio.page.evaluate(`{
    const it = ${element}, { left, right, top, bottom } = it.getBoundingClientRect();
    [top + 2, bottom - 2].every((y) => it.contains(document.elementFromPoint((left + right) / 2, y)));
  }`);

/** How many cells of the map's picture are free, and how many occupied. */
export async function cellsShown(studio) {
  const bytes = await studio.ask(
    "The map's cells",
    `it.getContext('2d').getImageData(0, 0, it.width, it.height).data.join()`,
  );
  const countOf = (colour) => bytes.split(`${colour},255`).length - 1;
  return { free: countOf('0,158,115'), occupied: countOf('213,94,0') };
}

/** The same of `scenewise map`, which must find some of each. */
export function cellsWritten(user, ...args) {
  const { free, occupied } = user.json('map', ...args, '--out', 'hall')[0].cells;
  expect(Math.min(free, occupied)).toBeGreaterThan(0);
  return { free, occupied };
}

/** Unpacks what Save labels gives into a folder of the user's. */
export async function saveLabels(studio, user, folder) {
  for (const [name, content] of Object.entries(unzipSync(await studio.save('Save labels'))))
    user.write(`${folder}/${name}`, content);
}
