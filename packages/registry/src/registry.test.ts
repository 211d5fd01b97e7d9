import { expect, test } from 'vitest';
import { createRegistry } from './registry.js';

/** A Standard Schema, written out so that no library stands behind it. */
const options = {
  '~standard': {
    version: 1,
    vendor: 'test',
    validate: ({ metres = 1 }) =>
      metres > 0
        ? { value: { metres } }
        : { issues: [{ path: ['metres'], message: 'must be above 0' }] },
  },
};
const near = { description: '', options, create: ({ metres }) => ({ rate: () => metres }) };
const plugin = (name, heuristics = { near }) => ({ name, apiVersion: 1, heuristics });

test('an extension is made by its short or its full name, with defaults filled in', () => {
  const registry = createRegistry([plugin('acme')]);
  expect(registry.create('heuristics', 'near')).toMatchObject({
    name: 'acme/near',
    options: { metres: 1 },
  });
  expect(registry.create('heuristics', 'acme/near', { metres: 0.5 }).product.rate()).toBe(0.5);
});

test('two registries in one process know nothing of each other', () => {
  const [one, other] = ['one', 'other'].map((name) => createRegistry([plugin(name)]));
  expect(
    [one, other].map((registry) => registry.list('heuristics').map(({ name }) => name)),
  ).toEqual([['one/near'], ['other/near']]);
  expect(one.list('raters')).toEqual([]);
});

test('an unknown name lists the known ones, and an ambiguous one the full names', () => {
  const registry = createRegistry([plugin('a'), plugin('b')]);
  expect(() => registry.find('heuristics', 'far')).toThrow(
    'no heuristic named "far". Known: a/near, b/near.',
  );
  expect(() => registry.find('heuristics', 'near')).toThrow('Give a full name: a/near, b/near.');
  expect(() => registry.find('heuristics', 'constructor')).toThrow('no heuristic named');
});

test('a bad option gives its name, its value and its constraint', () => {
  const registry = createRegistry([
    plugin('acme', { near, plain: { create: () => ({ rate: () => 1 }) } }),
  ]);
  expect(() => registry.create('heuristics', 'near', { metres: -2 })).toThrow(
    '"acme/near": metres is -2 (must be above 0)',
  );
  expect(() => registry.create('heuristics', 'plain', { metres: 1 })).toThrow(
    '"acme/plain" takes no options',
  );
});

test.each([
  [[undefined], /must be an object/],
  [[{ ...plugin('acme'), apiVersion: 2 }], /"acme" has apiVersion 2, but this release needs 1/],
  [[{ name: 'acme', apiVersion: 1, heuristic: {} }], /"acme" adds nothing/],
  [[plugin('acme'), plugin('acme')], /Two plugins are named "acme"/],
  [[plugin('acme', { near: {} })], /"acme" has a heuristic "near" with no "create"/],
  [[plugin('acme', { near: { ...near, threshold: 7 } })], /threshold is 7/],
  [[plugin('acme', { near: { ...near, options: { metres: 1 } } })], /not a Standard Schema/],
])('a faulty plugin is refused (%#)', (plugins, message) => {
  expect(() => createRegistry(plugins)).toThrow(message);
});

test('a create that throws, or returns no product, is named', () => {
  const registry = createRegistry([
    plugin('acme', { throws: { create: () => JSON.parse('{') }, empty: { create: () => ({}) } }),
  ]);
  expect(() => registry.create('heuristics', 'throws')).toThrow(/"acme\/throws" failed on create/);
  expect(() => registry.create('heuristics', 'empty')).toThrow(/"acme\/empty" .* "rate" method/);
});
