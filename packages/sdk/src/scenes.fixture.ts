import { describeLabel } from '@scenewise/plugin-api';

/** A tree as nested, sorted lists of labels. */
export function shapeOf(node) {
  return node.children ? `(${node.children.map(shapeOf).sort().join(' ')})` : describeLabel(node);
}
