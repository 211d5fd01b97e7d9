import { describe, expect, test } from 'vitest';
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

describe('needs', () => {
  const wrapper = (needs) => ({
    needs,
    create: (_, { inner }) => ({ rate: () => inner.rate() / 2 }),
  });
  const needing = (name, options) => ({ inner: { point: 'heuristics', name, options } });

  test("an extension is given another plugin's, with its options, through any number of wrappers", () => {
    const outer = plugin('outer', {
      half: wrapper(needing('near', { metres: 0.8 })),
      quarter: wrapper(needing('half')),
    });
    expect(
      createRegistry([outer, plugin('acme')])
        .create('heuristics', 'quarter')
        .product.rate(),
    ).toBe(0.2);
  });

  test('needs may follow from the options, and each request gets products of its own', () => {
    const half = { ...wrapper(({ metres }) => needing('near', { metres })), options };
    const need = (metres) => ({ point: 'heuristics', name: 'half', options: { metres } });
    const { one, list } = createRegistry([plugin('acme', { near, half })]).assemble({
      one: need(0.2),
      list: [need(0.4), need(0.6)],
    });
    expect([one, ...list].map(({ product }) => product.rate())).toEqual([0.1, 0.2, 0.3]);
  });

  test("a warning reaches the run's listener under the name of the extension that gave it", () => {
    const loud = {
      needs: { warn: 'warn' },
      create: (_, { warn }) => ({ rate: () => warn('no sizes') }),
    };
    const registry = createRegistry([plugin('acme', { loud, half: wrapper(needing('loud')) })]);
    const heard = [[], []];
    const built = heard.map((own) =>
      registry.assemble(
        { it: needing('half').inner },
        { onWarning: (message) => own.push(message) },
      ),
    );
    built[1].it.product.rate();
    expect(heard).toEqual([[], ['acme/loud: no sizes']]);
  });

  test('randomness is uniform, and repeats with its seed', () => {
    const dice = {
      needs: { random: 'random' },
      create: (_, { random }) => ({ rate: (seed) => Array.from({ length: 2000 }, random(seed)) }),
    };
    const { product } = createRegistry([plugin('acme', { dice })]).create('heuristics', 'dice');
    const rate = (seed) => product.rate(seed);
    expect(rate(1)).toEqual(rate(1));
    expect(rate(2)).not.toEqual(rate(1));
    expect(rate().filter((value) => value >= 0 && value < 0.25).length / 2000).toBeCloseTo(0.25, 1);
  });

  test.each([
    [
      { a: wrapper(needing('far')) },
      /"acme\/a" needs "far": There is no heuristic named "far". Known: acme\/near, acme\/a/,
    ],
    [
      { a: wrapper(needing('near', { metres: -1 })) },
      /"acme\/a" needs "near": Bad options for "acme\/near"/,
    ],
    [
      { a: wrapper(needing('b')), b: wrapper(needing('a')) },
      /circle: acme\/a → acme\/b → acme\/a\./,
    ],
    [
      { a: { ...wrapper(({ metres }) => needing('a', { metres: metres + 1 })), options } },
      /circle: acme\/a → acme\/a →/,
    ],
    [
      { a: wrapper({ log: 'logger' }) },
      /"acme\/a" returned .* for its needs, but must return .*\(warn, random\)/,
    ],
  ])('a missing, circular or unsound need is named (%#)', (heuristics, message) => {
    expect(() =>
      createRegistry([plugin('acme', { near, ...heuristics })]).create('heuristics', 'a'),
    ).toThrow(message);
  });
});
