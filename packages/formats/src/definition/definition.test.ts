import { angleBetween, axesOf, distance, unflatten } from '@scenewise/geometry';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kindOf } from '../file-kind.js';
import { formatDefinitions, readDefinitions } from './index.js';

const kit = `version: 1
scene: gearbox
units: {length: mm, angle: deg}
tolerance: {length: 2, angle: 10}
datum: housing
parts:
  - type: housing
    position: [0, 0, 0]
  - type: shaft
    id: 007
    position: [40, 0, 10]
    symmetry:
      axis: [0, 0, 1]
      fold: continuous
      origin: [5, 0, 0]
  - type: Zahnräder
    position: [40, 0, 25]
    rotation: [90, 0, 90]
    tolerance: {length: [2, 2, 0.5]}
    requires: {attributes: {teeth: 24, lot: 010}, size: {edges: [30, 30, 5], within: 1}}
  - {type: cap, position: [0, 50, 0], optional: true}
  - {type: plug, position: [0, -50, 0], ignoreOrientation: true}
  - {type: cork, position: [0, -50, 0], symmetry: [{axis: [0, 0, 1], fold: 4}, {axis: [1, 0, 0], fold: 2}]}
oneOf: [[plug, cork]]
up: {kit: [0, 0, 1]}
steps:
  - {part: Zahnräder, after: shaft#007}
  - {part: shaft#007}
`;

test('a definition gives metres, radians and an order, and its labels stay text', () => {
  const [scene] = readDefinitions(kit);
  expect(scene).toMatchObject({
    tolerance: { metres: 0.002, radians: expect.closeTo(Math.PI / 18, 9) },
    datum: ['housing'],
    choices: [{ roles: [4, 5] }],
    assembly: { steps: [{ role: 1, after: [] }, { role: 2, after: [1] }] }, // prettier-ignore
  });
  expect(scene.roles[1]).toMatchObject({ id: '007', symmetry: { origin: [0.005, 0, 0] } });
  expect(scene.roles[2]).toMatchObject({
    tolerance: { metres: [0.002, 0.002, 0.0005] },
    requires: { attributes: { teeth: 24, lot: '010' }, size: { metres: [0.03, 0.03, 0.005] } },
  });
  // A roll and then a yaw of 90° take x to y, y to z and z to x.
  const axes = axesOf(unflatten(scene.groups[0].members[2].pose).orientation);
  expect(axes.flat().map((part) => Math.round(part) + 0)).toEqual([0, 1, 0, 0, 0, 1, 1, 0, 0]);
});

test('it is written again with all that it says, and a change is one line', () => {
  const written = (text) => formatDefinitions({ scenes: readDefinitions(text) });
  const before = written(kit);
  const rounded = (value) =>
    JSON.stringify(value, (_, part) => (typeof part === 'number' ? +part.toFixed(6) : part));
  expect(rounded(readDefinitions(before))).toBe(rounded(readDefinitions(kit)));
  const after = written(kit.replace('[40, 0, 25]', '[41, 0, 25]')).split('\n');
  expect(after.filter((line, at) => line !== before.split('\n')[at])).toEqual([
    '    position: [41, 0, 25]',
  ]);
  expect([kit, before].map((text) => kindOf(Buffer.from(text)))).toEqual([
    'a definition',
    'a definition',
  ]);
});

test('any rotation survives being written, at a pitch of 90° too', () => {
  const angle = fc.oneof(
    fc.constantFrom(-180, -90, 0, 90),
    fc.double({ min: -180, max: 180, noNaN: true }),
  );
  fc.assert(
    fc.property(fc.tuple(angle, angle, angle), (rotation) => {
      const scenes = readDefinitions(kit.replace('[90, 0, 90]', JSON.stringify(rotation)));
      const [a, b] = [scenes, readDefinitions(formatDefinitions({ scenes }))].map(([{ groups }]) =>
        unflatten(groups[0].members[2].pose),
      );
      expect(
        angleBetween(a.orientation, b.orientation) + distance(a.position, b.position),
      ).toBeLessThan(1e-4);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ['Windows line ends and a byte order mark', `\uFEFF${kit.replaceAll('\n', '\r\n')}`],
  ['tabs', kit.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2))],
  ['fixed spaces', kit.replaceAll(': ', ':\u00a0')],
  ['accents as letters of their own', kit.replace('ä', 'a\u0308')],
])('%s change nothing', (_, text) => {
  expect(readDefinitions(Buffer.from(text))).toEqual(readDefinitions(kit));
});

test.each([
  ['tolerance: {length: 2,', 'tolerence: {length: 2,', /^line 4: .*"tolerence"/],
  ['length: mm', 'length: mn', /^line 3: units.length is "mn" .*"mm"/],
  ['length: 2,', 'length: 2mm,', /^line 4: .*"2mm" .*plain number/],
  ['angle: deg', 'angle: rad', /^line 4: .*more than half a turn/],
  ['rotation', 'rotaton', /^line 18: .*"rotaton"/],
  ['fold: continuous', 'folds: continuous', /^line 14: .*"folds"/],
  ['fold: continuous', 'fold: continous', /^line 14: .*"continous"/],
  ['[40, 0, 10]', '[40,5, 0, 10]', /^line 11: parts\[1\].position/],
  ['datum: housing', 'datum: Housing', /^line 5: The datum "Housing"/],
  ['after: shaft#007', 'after: shaft', /^line 27: There is no part "shaft"/],
  ['{part: shaft#007}', '{part: shaft#007, after: Zahnräder}', /^line 27: .*wait for each other/],
  ['type: cap', 'type: plug', /^line 24: 2 parts are "plug"/],
  ['datum: housing', 'scene: other', /^line 5: .*unique/],
  ['units: {length: mm, angle: deg}', '', /needs "units"/],
  ['version: 1', 'version: 2', /newer Scenewise/],
  [kit, '# nothing\n', /holds no scene/],
])('mistake %# is an error that says where', (right, wrong, message) => {
  expect(() => readDefinitions(kit.replace(right, wrong))).toThrow(message);
});

test('a mistyped key is named by its line, wherever it stands', () => {
  const keys = [...kit.matchAll(/\w+(?=:)/g)].filter(([key]) => !['teeth', 'lot'].includes(key));
  for (const { index } of keys) {
    const line = kit.slice(0, index).split('\n').length;
    expect(() => readDefinitions(`${kit.slice(0, index)}x${kit.slice(index)}`)).toThrow(
      `line ${line}:`,
    );
  }
  expect(keys.length).toBeGreaterThan(40);
});

test('a part that has no one place cannot be written', () => {
  const [scene] = readDefinitions(kit);
  const groups = [{ members: scene.groups[0].members.slice(0, -1) }];
  expect(() => formatDefinitions({ scenes: [{ ...scene, groups }] })).toThrow(
    /cannot hold the scene "gearbox".*"cork"/,
  );
});
