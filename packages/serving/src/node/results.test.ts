import { readFileSync, writeFileSync } from 'node:fs';
import { openFile } from '@scenewise/formats/node';
import { decodeMessage, openBag } from '@scenewise/ros';
import { expect, it } from 'vitest';
import { frameAt, streamDetector } from '../robot.fixture.js';
import { scratchPath } from './folder.fixture.js';
import { saveMcap } from './results.js';

it('saves a frame on a guessed ground with nothing to clear by', async () => {
  const path = scratchPath('results.mcap');
  const results = [true, false].map((isMounted, at) => {
    const source = frameAt(1 + at, { isMounted });
    return { source, detection: streamDetector().detect(source, { points: true }) };
  });
  await saveMcap(path, results);
  const bag = await openBag(await openFile(path));
  const clouds = [];
  for await (const raw of bag.messages(new Set(['/scenewise/clearing'])))
    clouds.push(decodeMessage(raw));
  bag.close?.();
  expect(clouds.map(({ header, width }) => [header.stamp.sec, width > 0])).toEqual([
    [1, true],
    [2, false],
  ]);
});

it('leaves an older file when the stream fails', async () => {
  const path = scratchPath('results.mcap');
  writeFileSync(path, 'older');
  function* failing() {
    yield { observation: { objects: [] }, answer: { scenes: [] } };
    throw new Error('broken');
  }
  await expect(saveMcap(path, failing())).rejects.toThrow('broken');
  expect(readFileSync(path, 'utf8')).toBe('older');
});
