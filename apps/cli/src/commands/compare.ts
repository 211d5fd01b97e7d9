import { describeScene } from '@scenewise/formats';
import { describeLabel } from '@scenewise/plugin-api';
import type { Acceptance, Comparison, Observation, OutlineNode } from '@scenewise/sdk';
import { observationsFrom } from '../observations.js';
import { print, printJson, table, warn } from '../output.js';
import { openSceneProject } from '../scene-project.js';
import { readRecordings } from '../recordings.js';
import type { RecordingFlags } from '../recordings.js';
import { treeLines } from '../tree-lines.js';

export interface CompareFlags extends RecordingFlags {
  good?: string[];
  bad?: string[];
  trees?: boolean;
}

/** A kind of trial that has none is left out. */
const rates = {
  good: 'your good ones passed',
  bad: 'your bad ones, falsely passed',
  heldOut: 'held-out steps accepted',
  jittered: 'jittered steps accepted',
  nearMisses: 'near misses, falsely accepted',
  recombined: 'recombined, falsely accepted',
  disturbed: 'disturbed, falsely accepted',
};

const costs: Record<string, (result: Comparison) => string> = {
  'model size': ({ bytes }) => `${(bytes / 1000).toFixed(1)} kB`,
  'learning time': ({ learnMilliseconds }) => `${learnMilliseconds.toFixed(1)} ms`,
  'recognition time': ({ recognizeMilliseconds }) => `${recognizeMilliseconds.toFixed(3)} ms`,
};

export async function compare(paths: string[], flags: CompareFlags): Promise<void> {
  const scenewise = await openSceneProject(flags);
  const recordings = await readRecordings(scenewise, paths, flags);
  const read = async (sources: readonly string[] = []): Promise<Observation[]> => {
    const observations: Observation[] = [];
    for (const source of sources)
      for await (const observation of await observationsFrom(scenewise, source, flags))
        observations.push(observation);
    return observations;
  };
  const results = scenewise.compare(recordings, {
    good: await read(flags.good),
    bad: await read(flags.bad),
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
      ...sideBySide(columns, flags.trees),
    );
  }
}

function sideBySide(columns: readonly Comparison[], withTrees = false): string[] {
  const trees = columns.map(({ outline }) => treeLines(outline.tree, describe));
  const height = withTrees ? Math.max(...trees.map(({ length }) => length)) : 0;
  const kinds = (Object.keys(rates) as (keyof typeof rates)[]).filter(
    (kind) => columns[0][kind].trials > 0,
  );
  return table([
    ['', ...columns.map(({ heuristic }) => heuristic)],
    ...kinds.map((kind) => [rates[kind], ...columns.map((column) => shareOf(column[kind]))]),
    ...Object.entries(costs).map(([name, cost]) => [name, ...columns.map(cost)]),
    ...Array.from({ length: height }, (_, row) => [
      row === 0 ? 'tree' : '',
      ...trees.map((lines) => lines.at(row) ?? ''),
    ]),
  ]);
}

function describe(node: OutlineNode): string {
  if (!('children' in node)) return describeLabel(node);
  return `${node.joinedBy?.rating.toFixed(3) ?? 'root'} ${node.regions ? 'regions' : (node.joint?.kind ?? '')}`.trim();
}

function shareOf({ accepted, trials }: Acceptance): string {
  return `${Math.round((100 * accepted) / trials)}% (${accepted}/${trials})`;
}
