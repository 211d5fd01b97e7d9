import { expect, it } from 'vitest';
import { link } from './bags.fixture.js';
import { TfTree } from './tf-tree.js';

function treeOf(...messages) {
  const tree = new TfTree();
  for (const message of messages) tree.add(message, false, 0);
  return tree;
}
const xOf = (tree, time) => tree.lookup('map', 'cup', time)?.position[0];

it('interpolates, whatever the order of arrival', () => {
  const tree = treeOf(link(5.5, '/map', 'cup', [3, 0, 0]), link(5, 'map', '/cup', [1, 0, 0]));
  expect([5, 5.125, 5.5].map((time) => xOf(tree, time))).toEqual([1, 1.5, 3]);
  expect(tree.lookup('cup', 'map', 5)?.position[0]).toBe(-1);
});

it('places nothing while a frame is lost', () => {
  const tree = treeOf(link(5, 'map', 'cup', [1, 0, 0]), link(8, 'map', 'cup', [2, 0, 0]));
  expect([4, 5.05, 6.5, 8.05, 9].map((time) => xOf(tree, time))).toEqual([
    undefined,
    1,
    undefined,
    2,
    undefined,
  ]);
  expect([7, 8.2, 20].map((time) => tree.isBehind('map', 'cup', time))).toEqual([
    false,
    true,
    false,
  ]);
});

it('forgets the old run when the clock jumps back', () => {
  const tree = treeOf(
    link(5, 'map', 'cup', [1, 0, 0]),
    link(9, 'map', 'cup', [1, 0, 0]),
    link(4.5, 'map', 'cup', [7, 0, 0]),
  );
  expect([4.5, 5].map((time) => xOf(tree, time))).toEqual([7, undefined]);
});

it('survives loops, and ignores a pose that is none', () => {
  const tree = treeOf(
    link(1, 'a', 'b', [1, 0, 0]),
    link(1, 'b', 'a', [1, 0, 0]),
    link(1, 'map', 'cup', [NaN, 0, 0]),
  );
  expect([tree.connects('a', 'map'), tree.frames]).toEqual([false, ['a', 'b']]);
});
