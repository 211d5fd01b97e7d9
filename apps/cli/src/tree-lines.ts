import type { OutlineNode } from '@scenewise/sdk';

/** A tree as indented lines, with `describe` giving each node's own. */
export function treeLines(node: OutlineNode, describe: (node: OutlineNode) => string): string[] {
  const children = 'children' in node ? node.children : [];
  return [
    describe(node),
    ...children.flatMap((child, index) => {
      const [first, rest] = index === children.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
      return treeLines(child, describe).map((line, row) => (row === 0 ? first : rest) + line);
    }),
  ];
}
