import { basename } from 'node:path';
import { quote, ScenewiseError } from '@scenewise/errors';
import { describeLearning } from '@scenewise/sdk';
import type { Definition, LearningReport, SceneModel } from '@scenewise/sdk';
import { checkOutput, isSameFile, parseFile } from '@scenewise/formats/node';
import { openSceneModel, saveSceneModel, updateSceneModel } from '@scenewise/sdk/node';
import { defaultConfigFile } from '@scenewise/sdk/tooling';
import { print, printJson, table, warn } from '../output.js';
import { openSceneProject } from '../scene-project.js';
import { readRecordings } from '../recordings.js';
import type { RecordingFlags } from '../recordings.js';

export interface LearnFlags extends RecordingFlags {
  out: string;
  star?: boolean;
  extend?: string;
}

export async function learn(paths: string[], flags: LearnFlags): Promise<void> {
  const { out, heuristic: heuristics, star, minScore } = flags;
  await checkOutput(out, 'a scene model', [
    ...paths,
    flags.config ?? defaultConfigFile,
    ...(flags.plugin ?? []),
  ]);
  const scenewise = await openSceneProject(flags);
  const recorded = paths.filter((path) => !isDefinition(path));
  const definitions = await definitionsIn(paths.filter(isDefinition));
  const recordings = recorded.length > 0 ? await readRecordings(scenewise, recorded, flags) : [];
  const learnOn = (extend?: SceneModel): SceneModel =>
    scenewise.learn(recordings, {
      heuristics,
      star,
      extend,
      definitions,
      minScore,
      onWarning: warn,
    });
  const model = await save(learnOn, flags);

  const rows = model.scenes.map(({ variants = [], ...scene }) => {
    const { name, roles, isms } = scene;
    const steps = variants.reduce((sum, one) => sum + one.steps, scene.steps);
    const votes = isms
      .flatMap(({ relations }) => relations)
      .reduce((sum, relation) => sum + relation.votes.length, 0);
    return { scene: name, objects: roles.length, steps, isms: isms.length, votes };
  });
  const reports = scenewise.report(model, recordings, { minScore });
  if (flags.json) {
    for (const [at, row] of rows.entries()) await printJson({ ...row, ...reports[at] });
    return;
  }
  const header = ['scene', 'objects', 'steps', 'ISMs', 'votes'];
  await print(
    ...table([header, ...rows.map((row) => Object.values(row))]),
    ...reports.flatMap(linesOf),
    '',
    `Wrote ${out}`,
  );
}

/** A ROS 2 bag may be named by its metadata. */
const isDefinition = (path: string): boolean =>
  /\.ya?ml$/i.test(path) && basename(path) !== 'metadata.yaml';

async function definitionsIn(paths: readonly string[]): Promise<Definition[]> {
  if (paths.length === 0) return [];
  const { readDefinitions } = await import('@scenewise/formats/definition');
  const files = await Promise.all(paths.map((path) => parseFile(path, readDefinitions)));
  // Two revisions of a kit would both pass.
  for (const [at, own] of files.entries()) {
    const twice = own.find(({ name }) =>
      files
        .slice(0, at)
        .flat()
        .some((other) => other.name === name),
    );
    if (twice)
      throw new ScenewiseError(
        'invalid-input',
        `${paths[at]} defines the scene ${quote(twice.name)}, as an earlier file does.`,
      );
  }
  return files.flat();
}

function linesOf(report: LearningReport): string[] {
  const { caption = [], tables, notes } = describeLearning(report);
  const lines = [caption, ...tables.map((rows) => table(rows)), notes].flat();
  return ['', report.scene, ...lines.map((line) => `  ${line}`)];
}

async function save(
  learnOn: (extend?: SceneModel) => SceneModel,
  { extend, out }: LearnFlags,
): Promise<SceneModel> {
  if (extend !== undefined && isSameFile(extend, out)) return updateSceneModel(out, learnOn);
  const model = learnOn(extend === undefined ? undefined : await openSceneModel(extend));
  await saveSceneModel(out, model);
  return model;
}
