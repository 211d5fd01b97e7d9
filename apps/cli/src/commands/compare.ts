import { describeLabel, describeScene } from '@scenewise/sdk';
import type { Acceptance, Comparison, OutlineNode } from '@scenewise/sdk';
import { print, printJson, table, warn } from '../output.js';
import { openSceneProject } from '../scene-project.js';
import { readRecordings } from '../recordings.js';
import type { RecordingFlags } from '../recordings.js';
import { treeLines } from '../tree-lines.js';

const measures: Record<string, (result: Comparison) => string> = {
  'held-out steps accepted': ({ heldOut }) => shareOf(heldOut),
  'recombined, falsely accepted': ({ recombined }) => shareOf(recombined),
  'disturbed, falsely accepted': ({ disturbed }) => shareOf(disturbed),
  'model size': ({ bytes }) => `${(bytes / 1000).toFixed(1)} kB`,
  'learning time': ({ learnMilliseconds }) => `${learnMilliseconds.toFixed(1)} ms`,
  'recognition time': ({ recognizeMilliseconds }) => `${recognizeMilliseconds.toFixed(3)} ms`,
};

export async function compare(paths: string[], flags: RecordingFlags): Promise<void> {
  const scenewise = await openSceneProject(flags);
  const recordings = await readRecordings(scenewise, paths, flags);
  const results = scenewise.compare(recordings, {
    heuristics: flags.heuristic,
    minScore: flags.minScore,
    onWarning: warn,
  });
  if (flags.json) {
    for (const result of results) await printJson(result);
    return;
  }
  for (const [index, scene] of [...new Set(results.map((result) => result.scene))].entries()) {
    const columns = results.filter((result) => result.scene === scene);
    await print(
      ...(index > 0 ? [''] : []),
      `${describeScene(columns[0].outline)} (as learnt)`,
      ...sideBySide(columns),
    );
  }
}

function sideBySide(columns: readonly Comparison[]): string[] {
  const trees = columns.map(({ outline }) => treeLines(outline.tree, describe));
  const height = Math.max(...trees.map(({ length }) => length));
  return table([
    ['', ...columns.map(({ heuristic }) => heuristic)],
    ...Array.from({ length: height }, (_, row) => [
      row === 0 ? 'tree' : '',
      ...trees.map((lines) => lines.at(row) ?? ''),
    ]),
    ...Object.entries(measures).map(([name, measure]) => [name, ...columns.map(measure)]),
  ]);
}

function describe(node: OutlineNode): string {
  if (!('children' in node)) return describeLabel(node);
  return `${node.joinedBy?.rating.toFixed(3) ?? 'root'} ${node.joint?.kind ?? ''}`.trim();
}

function shareOf({ accepted, trials }: Acceptance): string {
  return trials === 0
    ? 'no trials'
    : `${Math.round((100 * accepted) / trials)}% (${accepted}/${trials})`;
}
