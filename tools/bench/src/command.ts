import { join } from 'node:path';
import { formatSteps } from '@scenewise/sdk';
import { openObservations } from '@scenewise/sdk/node';
import { breakfastScript, demonstrate, Random, workplaceScript } from '@scenewise/simulator';
import { commandPath, inScratchFolder } from './input-files.js';
import { dataFolder, median, report, verdict } from './measure.js';
import { Workspace } from './workspace.js';

/** The target is for the largest, where the workers' start no longer weighs. */
const batchSizes = [600, 2400, 9600];

/** The command as a process: its start and its worker pool. */
export async function run(): Promise<void> {
  await inScratchFolder(async (folder) => {
    const workspace = new Workspace(folder);
    timeStarts(workspace, await writeModels(workspace));
    timeBatches(workspace);
  });
}

/** Writes `NAME.json` and one observation, `NAME.jsonl`, for each name that it gives. */
async function writeModels(workspace: Workspace): Promise<string[]> {
  const random = new Random(1);
  const generated = [
    ...demonstrate('breakfast', breakfastScript, 200, random),
    ...demonstrate('workplace', workplaceScript, 200, random),
  ];
  workspace.write('recording.jsonl', formatSteps(generated));
  const recordings = { 'two scenes': join(workspace.folder, 'recording.jsonl') };
  for (const name of dataFolder ? ['story_1', 'story_2', 'levels'] : [])
    Object.assign(recordings, { [name]: join(dataFolder ?? '', 'scenes', `${name}.sqlite`) });
  for (const [name, path] of Object.entries(recordings)) {
    workspace.scenewise(['learn', path, '--out', `${name}.json`]);
    workspace.write(`${name}.jsonl`, formatSteps((await openObservations(path)).slice(-1)));
  }
  return Object.keys(recordings);
}

function timeStarts(workspace: Workspace, models: readonly string[]): void {
  workspace.write('empty.cjs', '');
  const [frame] = workspace.writeFrames('one', [640, 480], 1).paths;
  const starts: [name: string, args: string[], most?: number][] = [
    ['bare Node', ['empty.cjs']],
    ['--help', [commandPath, '--help'], 2],
    ...models.map((name): [string, string[], number] => [
      `one observation, ${name}`,
      [commandPath, 'recognize', `${name}.json`, `${name}.jsonl`, '--json'],
      4,
    ]),
    ['one PNG of 640x480', [commandPath, 'detect', frame, '--json']],
  ];
  const rounds = Array.from({ length: 21 }, () => starts.map(([, args]) => workspace.node(args)));
  const times = starts.map((_, index) => median(rounds.map((round) => round[index].ms)));
  const ratios = times.map((ms) => ms / times[0]);
  report(
    'Starting the command',
    starts.map(([run], index) => ({ run, ms: times[index], 'times bare Node': ratios[index] })),
  );
  const firstFrames = rounds.map(
    (round) =>
      (JSON.parse(round[starts.length - 1].stdout) as { milliseconds: number }).milliseconds,
  );
  console.log(`\nDetecting in that first frame takes ${median(firstFrames).toFixed(1)} ms.`);
  for (const [index, [name, , most]] of starts.entries())
    if (most) verdict(`${name}: within ${most} bare starts`, ratios[index], ratios[index] <= most);
}

function timeBatches(workspace: Workspace): void {
  const rows = batchSizes.flatMap((frames) => {
    const set = `set${frames}`;
    const { paths } = workspace.writeFrames(set, [640, 480], frames);
    const runs = { detect: [...paths, '--json'], evaluate: [set], train: [set, '--out', 'o.json'] };
    return Object.entries(runs).map(([command, args]) => {
      const seconds = (workers: string): number =>
        workspace.node([commandPath, command, ...args, '--workers', workers]).ms / 1000;
      const rounds = [1, 2, 3].map(() => ['1', '2'].map(seconds));
      const [one, two] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
      return { frames, command, 'one worker, s': one, 'two workers, s': two, ratio: one / two };
    });
  });
  report('Batches of PNG frames of 640x480', rows);
  for (const { frames, command, ratio } of rows.filter(
    ({ frames }) => frames === batchSizes.at(-1),
  ))
    verdict(
      `${command} on ${frames} frames is 1.6 times as fast with two workers`,
      ratio,
      ratio >= 1.6,
    );
}
