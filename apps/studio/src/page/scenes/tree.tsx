import type { VNode } from 'preact';
import type { TreeNode } from '../../worker/scenes/tree.js';
import { standings } from './standing.js';
import { desk, scene, showVotesOf, verdict } from './state.js';

export function Tree({ root }: { root: TreeNode }): VNode {
  return (
    <ul class="tree">
      <Branch node={root} />
    </ul>
  );
}

function Branch({ node }: { node: TreeNode }): VNode {
  const { ism = (verdict.value ?? scene.value)?.tree.roles.join() } = desk.draft.value;
  const members = verdict.value?.instance?.members ?? [];
  // Repeated units fill a role several times.
  const matched = node.roles.filter((role) => members.some((one) => one.role === role)).length;
  if (node.children.length === 0) {
    return (
      <li>
        <p>
          {matched > 0 ? <b class="member">{standings.member.sign}</b> : <b class="predicted">?</b>}
          <span title={node.title}>{node.title}</span>
        </p>
      </li>
    );
  }
  return (
    <li>
      <button aria-pressed={node.roles.join() === ism} onClick={() => showVotesOf(node.roles)}>
        <span title={node.title}>{node.title}</span>
        <small>
          {matched}/{node.roles.length}
        </small>
      </button>
      <ul>
        {node.detail && <li class="note detail">{node.detail}</li>}
        {node.children.map((child) => (
          <Branch node={child} />
        ))}
      </ul>
    </li>
  );
}
