import { plural } from '@scenewise/errors';
import {
  describeChecks,
  describeIsm,
  describeJoint,
  describeRole,
  describeScene,
  drawTrees,
} from '@scenewise/formats';
import { describeLabel } from '@scenewise/plugin-api';
import { createSceneTools, sceneNamed } from '@scenewise/sdk';
import type { OutlineNode, SceneModel, SceneOutline } from '@scenewise/sdk';
import { checkNotAnInput, writeFileAtomically } from '@scenewise/formats/node';
import { openSceneModel } from '@scenewise/sdk/node';
import type { JsonFlag } from '../flags.js';
import { print, printJson } from '../output.js';
import { treeLines } from '../tree-lines.js';

export interface InspectFlags extends JsonFlag {
  svg?: string;
  definition?: string;
  scene?: string;
}

export async function inspect(modelPath: string, flags: InspectFlags): Promise<void> {
  const model = only(await openSceneModel(modelPath), flags.scene);
  const outlines = createSceneTools().inspect(model);
  if (flags.definition !== undefined) {
    const { formatDefinitions } = await import('@scenewise/formats/definition');
    await checkNotAnInput(flags.definition, [modelPath]);
    await writeFileAtomically(flags.definition, formatDefinitions(model));
  }
  if (flags.svg !== undefined) {
    await checkNotAnInput(flags.svg, [modelPath]);
    await writeFileAtomically(flags.svg, drawTrees(outlines));
  }
  for (const [index, outline] of outlines.entries()) {
    const lines = [
      describeScene(outline),
      ...treeLines(outline.tree, (node) => describe(node, outline)),
      ...describeChecks(outline),
    ];
    await (flags.json ? printJson(outline) : print(...(index > 0 ? [''] : []), ...lines));
  }
}

/** A scene that repeats a unit comes with it. */
function only(model: SceneModel, name: string | undefined): SceneModel {
  if (name === undefined) return model;
  const scene = sceneNamed(model.scenes, name);
  return {
    ...model,
    scenes: model.scenes.filter((one) => one === scene || one.name === scene.repeats?.unit),
  };
}

function describe(node: OutlineNode, outline: SceneOutline): string {
  if ('children' in node) {
    const joint = describeJoint(node, outline);
    const reference = describeLabel(outline.roles[node.reference]);
    return `${describeIsm(node)}: reference ${reference}, ${plural(node.votes, 'vote')}${joint ? `; ${joint}` : ''}`;
  }
  return `${describeLabel(node)} (${describeRole(node)})`;
}
