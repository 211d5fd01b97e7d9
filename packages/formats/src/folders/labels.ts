import { ScenewiseError } from '@scenewise/errors';
import type { FileTree } from './file-tree.js';
import { companionOf, nameOf } from './names.js';
import { findInputs } from './search.js';
import type { SearchOptions } from './search.js';

const depth = '.depth.png';
const labelsEnding = 'labels.png';

/** Where the labels of the frame at `path` are, or would be. */
export function labelsPathOf(path: string): string {
  return folderPartOf(path) + companionOf(path, labelsEnding);
}

/** With its closing slash. */
const folderPartOf = (path: string): string => path.slice(0, path.length - nameOf(path).length);

/** The label files in the folders that `inputs` lie in. */
function labelsAround(tree: FileTree, inputs: readonly string[]): Set<string> {
  return new Set(
    [...new Set(inputs.map(folderPartOf))].flatMap((folder) =>
      tree
        .list(folder.replace(/(?<=.)[/\\]$/, '') || '.')
        .filter((name) => name.endsWith(`.${labelsEnding}`) && !name.startsWith('.'))
        .map((name) => folder + name),
    ),
  );
}

/** Those of `inputs` that have labels beside them. Of several with one name, the depth PNG counts. */
export function labelledAmong(tree: FileTree, inputs: readonly string[]): string[] {
  const labels = labelsAround(tree, inputs);
  const owners = new Map<string, string>();
  for (const path of inputs) {
    const own = labelsPathOf(path);
    if (labels.has(own) && (path.endsWith(depth) || !owners.has(own))) owners.set(own, path);
  }
  return inputs.filter((path) => owners.get(labelsPathOf(path)) === path);
}

/** The frames of a labelled folder. A depth PNG or a label file that lacks the other is refused. */
export async function findLabelled(
  tree: FileTree,
  folder: string,
  accepts?: SearchOptions['accepts'],
): Promise<string[]> {
  // Listing what is no folder says why it cannot be read.
  if (!tree.isFolder(folder)) tree.list(folder);
  const inputs = await findInputs(tree, [folder], 'frames', { accepts });
  const labelled = labelledAmong(tree, inputs);
  const used = new Set(labelled.map(labelsPathOf));
  const lacking = [
    ...inputs
      .filter((path) => path.endsWith(depth))
      .map(labelsPathOf)
      .filter((path) => !used.has(path)),
    ...[...labelsAround(tree, inputs)]
      .filter((path) => !used.has(path))
      .map((path) => path.slice(0, -labelsEnding.length - 1) + depth),
  ].at(0);
  if (lacking === undefined && labelled.length > 0) return labelled;
  const place = lacking === undefined ? folder : folderPartOf(lacking).slice(0, -1) || folder;
  throw new ScenewiseError(
    'invalid-input',
    `${place} has no ${nameOf(lacking ?? 'labelled frames')}. It should hold pairs of NAME${depth} and NAME.${labelsEnding}, and camera.yaml.`,
  );
}
