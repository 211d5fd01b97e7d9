import { join } from 'node:path';
import { learnKit, learnReal, readCases, scoreKits, scoreRealChecks } from '@scenewise/acceptance';
import type { Tally } from '@scenewise/acceptance';
import { createSceneTools, formatSceneModel, formatSteps } from '@scenewise/sdk';
import type { Observation, SceneModel } from '@scenewise/sdk';
import { moveAll, Random, randomKit, trayScript } from '@scenewise/simulator';
import { inScratchFolder } from './input-files.js';
import { dataFolder, median, report, timeOnce, verdict } from './measure.js';
import { Workspace } from './workspace.js';

const kitSeeds = Array.from({ length: 300 }, (_, at) => 7000 + at);
const [rounds, commandObservations] = [9, 4000];

/** A model of one scene, and what it is asked. */
type Workload = [name: string, model: SceneModel, observations: Observation[]];

/** How often a check is right, and what it costs beside a recognition with prediction. */
export async function run(): Promise<void> {
  const kits = scoreKits(kitSeeds);
  reportTallies('Generated kits', kits);
  for (const [name, least] of [
    ['statuses', 0.99],
    ['good kits passed', 0.995],
    ['passed after the corrections', 1],
  ] as const)
    verdict(`${name}, ${100 * least}%`, shareOf(kits[name]), shareOf(kits[name]) >= least);
  if (dataFolder) {
    const real = await scoreRealChecks(join(dataFolder, 'scenes'));
    reportTallies("The authors' recordings", real);
    const least = Math.min(...Object.values(real).map(shareOf));
    verdict('98% of every kind', least, least >= 0.98);
  }

  const workloads = [...generated(), ...(await recorded())];
  await inScratchFolder((folder) => {
    const rows = workloads.map((workload) => costsOf(new Workspace(folder), workload));
    report('A check beside a recognition with prediction', rows);
    const worst = Math.max(
      ...rows.flatMap((row) => [row['library, times'], row['command, times']] as number[]),
    );
    verdict('at most twice the time', worst, worst <= 2);
    return Promise.resolve();
  });
}

const shareOf = ({ right, of }: Tally): number => right / of;

function reportTallies(title: string, tallies: Record<string, Tally>): void {
  report(
    title,
    Object.entries(tallies).map(([what, { right, of }]) => ({ what, right: `${right}/${of}` })),
  );
}

function generated(): Workload[] {
  const kits = kitSeeds.slice(0, 40).map((seed) => randomKit(new Random(seed)));
  kits.sort((a, b) => a.recording[0].objects.length - b.recording[0].objects.length);
  const random = new Random(1);
  const tray = createSceneTools().learn([{ scene: 'tray', objects: trayScript(0) }], {
    heuristics: ['supported-by', 'inside'],
  });
  const trays = Array.from({ length: 200 }, () => ({
    objects: moveAll(trayScript(random.uniform(0, 2.5)), random.pose(1)),
  }));
  return [
    ...[kits[0], kits[kits.length - 1]].flatMap((kit) =>
      [0, 2].map((faults): Workload => [
        `${kit.recording[0].objects.length} parts, ${faults} faults`,
        learnKit(kit),
        Array.from({ length: 200 }, () => ({ objects: kit.inspect(faults).objects })),
      ]),
    ),
    ['a tray with regions', tray, trays],
  ];
}

/** The largest scene of each of two real recordings, with all of its cases. */
async function recorded(): Promise<Workload[]> {
  const workloads: Workload[] = [];
  for (const name of dataFolder ? ['story_1', 'story_2'] : []) {
    const folder = join(dataFolder ?? '', 'scenes');
    const model = await learnReal(folder, name);
    const [scene] = model.scenes.toSorted((a, b) => b.roles.length - a.roles.length);
    const cases = readCases(folder, name).filter(({ expect }) => expect.scene === scene.name);
    for (const kinds of [
      ['moved', 'displaced', 'turned', 'missing'],
      ['clutter', 'twice'],
    ])
      workloads.push([
        `${name}: ${kinds.join(', ')}`,
        { ...model, scenes: [scene] },
        cases.filter(({ kind }) => kinds.includes(kind)).map(({ objects }) => ({ objects })),
      ]);
  }
  return workloads;
}

function costsOf(
  workspace: Workspace,
  [name, model, observations]: Workload,
): Record<string, string | number> {
  const scenewise = createSceneTools();
  const [checker, recognizer] = [
    scenewise.checker(model),
    scenewise.recognizer(model, { predict: true }),
  ];
  const many = Array.from(
    { length: commandObservations },
    (_, at) => observations[at % observations.length],
  );
  const some = many.slice(0, 400);
  const library = Array.from({ length: 2 * rounds }, () => [
    timeOnce(() => some.map((observation) => checker.check(observation))),
    timeOnce(() => some.map((observation) => recognizer.recognize(observation))),
  ]).slice(rounds);

  workspace.write('model.json', formatSceneModel(model));
  workspace.write('seen.jsonl', formatSteps(many));
  const files = ['model.json', 'seen.jsonl', '--json'];
  const command = Array.from({ length: 3 }, () => [
    workspace.scenewise(['check', ...files]).ms,
    workspace.scenewise(['recognize', ...files, '--predict']).ms,
  ]);
  const ratioOf = (pairs: number[][]): number => median(pairs.map(([own, other]) => own / other));
  return {
    observations: name,
    'check, ms': median(library.map(([own]) => own)) / some.length,
    'library, times': ratioOf(library),
    'command, times': ratioOf(command),
  };
}
