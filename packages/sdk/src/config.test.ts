import { definitionSchema } from '@scenewise/formats/definition';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { checkConfig, configSchema } from './config.js';

test('the published JSON Schema is the one that is enforced (vitest -u rewrites it)', async () => {
  const schema = JSON.stringify(z.toJSONSchema(configSchema, { io: 'input' }), null, 2);
  await expect(`${schema}\n`).toMatchFileSnapshot('../config.schema.json');
});

test('so is that of definitions', async () => {
  const schema = JSON.stringify(z.toJSONSchema(definitionSchema, { io: 'input' }), null, 2);
  await expect(`${schema}\n`).toMatchFileSnapshot('../definition.schema.json');
});

test.each([
  [{ tolerance: { metres: -1 } }, /tolerance\.metres is -1 .*>0/],
  [{ tolerance: { meters: 0.1 } }, /tolerance is wrong .*"meters"/],
  [{ scenes: { a: { tolerance: { degrees: 200 } } } }, /scenes\.a\.tolerance\.degrees is 200/],
  [{ version: 2, unheardOf: true }, /version 2, from a newer Scenewise/],
  [[], /top level is \[\]/],
])('%j is refused by name', (config, message) => {
  expect(() => checkConfig(config)).toThrow(message);
});
