import { createSceneTools, formatSceneModel, formatSteps } from '@scenewise/sdk';
import { inScratchFolder } from './input-files.js';
import { kitWorkloads } from './kit-workloads.js';
import type { Side, Workload } from './kit-workloads.js';
import { median, processorNow, report, verdict } from './measure.js';
import { Workspace } from './workspace.js';

const [libraryRounds, commandRounds] = [7, 3];
/** The objects in all observations of one round. The command gets more, so that its start does not hide the work. */
const [libraryObjects, commandObjects] = [5000, 20_000];

/** What units, assemblies, definitions and conditions cost beside a plain check of as many parts, in processor time. */
export async function run(): Promise<void> {
  await inScratchFolder((folder) => {
    const workspace = new Workspace(folder);
    const rows = kitWorkloads().map((workload) => ({
      feature: workload.name,
      parts: workload.parts,
      ...libraryCostOf(workload),
      'command, times': commandCostOf(workspace, workload),
    }));
    report('Beside a plain check of as many parts', rows);
    const worst = Math.max(
      ...rows.flatMap((row) => [row['library, times'], row['command, times']]),
    );
    verdict('at most twice the time', worst, worst <= 2);
    return Promise.resolve();
  });
}

const ratioOf = (pairs: readonly number[][]): number =>
  median(pairs.map(([own, plain]) => own / plain));

function repeated({ observations }: Side, parts: number, objects: number): Side['observations'] {
  const times = Math.ceil(objects / (parts * observations.length));
  return new Array<Side['observations']>(times).fill(observations).flat();
}

function libraryCostOf({
  own,
  plain,
  parts,
  isLive,
}: Workload): Record<'passed' | 'ms' | 'library, times', number> {
  const timers = [own, plain].map((side) => {
    const checker = createSceneTools().checker(side.model, { scene: 'kit' });
    const observations = repeated(side, parts, libraryObjects);
    return (): { ms: number; passed: number } => {
      const [stream, before] = [isLive ? checker.live() : undefined, processorNow()];
      const passed = observations.filter((one) => (stream?.add(one) ?? checker.check(one)).pass);
      return {
        ms: (processorNow() - before) / observations.length,
        passed: passed.length / observations.length,
      };
    };
  });
  const rounds = Array.from({ length: 2 + libraryRounds }, () =>
    timers.map((time) => time()),
  ).slice(2);
  return {
    passed: rounds[0][0].passed,
    ms: median(rounds.map(([{ ms }]) => ms)),
    'library, times': ratioOf(rounds.map((pair) => pair.map(({ ms }) => ms))),
  };
}

function commandCostOf(workspace: Workspace, { own, plain, parts, isLive }: Workload): number {
  const commands = Object.entries({ own, plain }).map(([name, side]) => {
    workspace.write(`${name}.json`, formatSceneModel(side.model));
    workspace.write(`${name}.jsonl`, formatSteps(repeated(side, parts, commandObjects)));
    return ['check', `${name}.json`, `${name}.jsonl`, '--scene', 'kit', '--json', ...(isLive ? ['--live'] : [])]; // prettier-ignore
  });
  return ratioOf(
    Array.from({ length: commandRounds }, () =>
      commands.map((args) => workspace.scenewise(args).processorMs),
    ),
  );
}
