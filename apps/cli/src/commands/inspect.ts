import { createScenewise, describeLabel } from '@scenewise/sdk';
import type { OutlineNode, SceneOutline } from '@scenewise/sdk';
import { openSceneModel } from '@scenewise/sdk/node';
import type { JsonFlag } from '../flags.js';
import { plural, print, printJson } from '../output.js';

export async function inspect(modelPath: string, flags: JsonFlag): Promise<void> {
  const outlines = createScenewise().inspect(await openSceneModel(modelPath));
  for (const [index, outline] of outlines.entries()) {
    if (flags.json) await printJson(outline);
    else await print(...(index > 0 ? [''] : []), titleOf(outline), ...draw(outline.tree, outline));
  }
}

function titleOf({ name, roles, steps, tolerance }: SceneOutline): string {
  const degrees = Number(((tolerance.radians * 180) / Math.PI).toFixed(2));
  return `${name}: ${plural(roles.length, 'object')}, ${plural(steps, 'step')}, tolerance ${tolerance.metres} m and ${degrees}°`;
}

function draw(node: OutlineNode, outline: SceneOutline): string[] {
  if (!('children' in node)) {
    const belief = node.belief === 1 ? '' : `, belief ${node.belief.toFixed(2)}`;
    return [`${describeLabel(node)} (role ${node.role}${belief})`];
  }
  const { joinedBy, reference, votes, children } = node;
  const cause = joinedBy ? `${joinedBy.heuristic} ${joinedBy.rating.toFixed(3)}` : 'root';
  const lines = [
    `${cause}: reference ${describeLabel(outline.roles[reference])}, ${plural(votes, 'vote')}`,
  ];
  for (const [index, child] of children.entries()) {
    const [first, rest] = index === children.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    lines.push(...draw(child, outline).map((line, row) => (row === 0 ? first : rest) + line));
  }
  return lines;
}
