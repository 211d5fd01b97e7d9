import { describeIsm, describeJoint } from '@scenewise/formats';
import { describeLabel } from '@scenewise/plugin-api';
import type { OutlineNode, SceneOutline } from '@scenewise/sdk';

/** An object or an ISM, in words. An ISM's first child holds its reference. */
export interface TreeNode {
  /** The role that stands for this node in its parent. */
  lead: number;
  roles: number[];
  title: string;
  detail?: string;
  children: TreeNode[];
}

export function treeOf(outline: SceneOutline, node: OutlineNode = outline.tree): TreeNode {
  if (!('children' in node))
    return { lead: node.role, roles: [node.role], title: describeLabel(node), children: [] };
  const children = node.children.map((child) => treeOf(outline, child));
  return {
    lead: node.reference,
    roles: children.flatMap(({ roles }) => roles),
    title: describeIsm(node).replace(/^.*\//, ''),
    detail: describeJoint(node, outline),
    children,
  };
}

/** The ISM over these roles, which are given as `roles.join()`. */
export function ismIn(node: TreeNode, roles: string | undefined): TreeNode | undefined {
  if (node.roles.join() === roles) return node;
  return node.children.map((child) => ismIn(child, roles)).find(Boolean);
}
