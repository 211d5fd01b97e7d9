// Playwright drives Chromium. It cannot drive Firefox ESR, which lacks a WebDriver BiDi command that
// it sends to each new page, so Puppeteer does. The tests use only what the two have in common.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test as base } from 'vitest';
import { chromiumPath, firefoxPath, launchChromium, noChromium } from './driver/index.js';

const running = {};

/** The one limit on time, which only a hang reaches, however loaded the machine is. */
export const timeout = 900_000;

/** For tests that open pages. A browser is slow to start, so it lasts as long as vitest's worker. */
export const test = base.extend({
  browsers: [
    // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      await use(running);
      await Promise.all(Object.values(running).map(async (one) => (await one).close()));
    },
    { scope: 'worker', auto: true },
  ],
});

/** A window is costly, so the pages are tabs of one, which a blank tab keeps open. */
async function openWindow(browser) {
  const context = await browser.newContext();
  await context.newPage();
  return context;
}

export const chromium = {
  name: 'Chromium',
  skip: chromiumPath === undefined,
  async newPage(script, url) {
    const browser = await (running.chromium ??= launchChromium());
    const context = browser.contexts()[0] ?? (await openWindow(browser));
    const page = await context.newPage();
    // An earlier test may have had this port.
    const session = await context.newCDPSession(page);
    await session.send('Storage.clearDataForOrigin', {
      origin: new URL(url).origin,
      storageTypes: 'all',
    });
    await session.detach();
    await page.addInitScript(script);
    return page;
  },
  resize: (page, size) => page.setViewportSize(size),
  /** As from a file manager, with real folders. */
  async drop(page, files) {
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files, dragOperationsMask: 1 };
    await page.evaluate(
      `void (window.dropped = new Promise((done) => addEventListener('drop', () => done())))`,
    );
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
    await page.evaluate('window.dropped');
    await session.detach();
  },
};

const filesUnder = (path, name = basename(path)) =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((entry) => filesUnder(join(path, entry), `${name}/${entry}`))
    : [[name, readFileSync(path, 'base64')]];

export const firefox = {
  name: 'Firefox',
  skip: firefoxPath === undefined,
  async newPage(script) {
    running.firefox ??= import('puppeteer-core').then(({ launch }) =>
      launch({
        browser: 'firefox',
        executablePath: firefoxPath,
        timeout,
        protocolTimeout: timeout,
        defaultViewport: { width: 1280, height: 720 },
        // The studio's page is isolated, and can use none of the processes that are started ahead.
        extraPrefsFirefox: { 'dom.ipc.processPrelaunch.enabled': false },
      }),
    );
    const page = await (await running.firefox).newPage();
    await page.evaluateOnNewDocument(script);
    return page;
  },
  resize: (page, size) => page.setViewport(size),
  /** No command drags real files here, so each is made in the page, with its folders in its name. */
  drop: (page, paths) =>
    page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, base64] of files) {
          const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
          dataTransfer.items.add(new File([bytes], name));
        }
        const event = Object.assign(new Event('drop', { bubbles: true }), { dataTransfer });
        document.querySelector('main')!.dispatchEvent(event);
      },
      paths.flatMap((path) => filesUnder(path)),
    ),
};

export const inChromium = { skip: chromium.skip, timeout };

/** Each run of a property drives a browser, so there are few. STUDIO_RUNS asks for more. */
export const runs = { seed: 16, numRuns: Number(process.env.STUDIO_RUNS ?? 6), endOnFailure: true };

if (chromium.skip) process.stderr.write(`\nThe browser tests are skipped: ${noChromium}\n`);
if (firefox.skip)
  process.stderr.write(
    '\nThe tests in Firefox are skipped: install firefox-esr, or set FIREFOX.\n',
  );
