import { expect, test } from 'vitest';
import { Reel } from './reel.js';

function counting(length: number, fault?: Error): Reel<number> {
  return new Reel(async function* () {
    for (let n = 0; n < length; n++) yield await Promise.resolve(n);
    if (fault) throw fault;
  });
}

test('goes back further than it keeps, and finds the end', async () => {
  const reel = counting(200);
  for (const index of [0, 150, 149, 3, 199, 60]) expect(await reel.at(index)).toBe(index);
  expect(reel.length).toBeUndefined();
  expect(await reel.at(500)).toBeUndefined();
  expect(reel.length).toBe(200);
});

test('tells a fault each time, and still gives what came before it', async () => {
  const reel = counting(2, new Error('damaged'));
  await expect(reel.at(2)).rejects.toThrow('damaged');
  await expect(reel.at(2)).rejects.toThrow('damaged');
  expect(await reel.at(1)).toBe(1);
});
