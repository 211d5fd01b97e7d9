import { expect, test } from 'vitest';
import { project } from '../../../apps/cli/src/command.fixture.js';
import { entries } from './entries.js';
import { changedBetween, reportsOf } from './surface.js';

test('each importable entry has a report of what it exports, with no comments', () => {
  const exports = {
    '.': './dist/index.js',
    './node': './dist/node/index.js',
    './assembly': './assembly/index.ts',
  };
  const { folder } = project({
    'packages/cups/package.json': { name: '@scenewise/cups', version: '1.0.0', exports },
    'packages/cups/dist/index.d.ts': "export { fill } from './fill.js';",
    'packages/cups/dist/fill.d.ts': `/** Pours tea. */
      export declare function fill(litres: number): boolean;
      export declare function spill(): void;`,
    'packages/cups/dist/node/index.d.ts': 'export declare const shelf: string;',
  });
  const all = entries(folder);
  expect(all.map(({ name }) => name)).toEqual(['@scenewise/cups', '@scenewise/cups/node']);
  const declarations = [...reportsOf(all)].map(([file, report]) => [
    file,
    /```ts([^]*)```/.exec(report)![1].trim(),
  ]);
  expect(declarations).toEqual([
    ['cups.api.md', 'export function fill(litres: number): boolean;'],
    ['cups.node.api.md', 'export const shelf: string;'],
  ]);
});

test('a report that is new, edited or gone is a change', () => {
  const before = new Map(Object.entries({ same: 'a', edited: 'b', gone: 'c' }));
  const now = new Map(Object.entries({ same: 'a', edited: 'B', added: 'c' }));
  expect(changedBetween(before, now).sort()).toEqual(['added', 'edited', 'gone']);
});
