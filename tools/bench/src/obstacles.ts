import { simulatedTof } from '@scenewise/acceptance';
import type { ImageFrame, LabelledFrame } from '@scenewise/plugin-api';
import { emptyScore, scoreMask, wrongShare } from '@scenewise/obstacles';
import { createScenewise } from '@scenewise/sdk';
import type { DetectOptions } from '@scenewise/sdk';
import { cpuTime } from './input-files.js';
import { heldMegabytes, median, report, verdict } from './measure.js';
import { loadWorkloads } from './obstacle-workloads.js';
import type { Workload } from './obstacle-workloads.js';
import { hasPcl, runPcl, toPclCloud } from './pcl.js';

const repeats = 3;
/** Ten seconds of a camera's frames, by when V8 has compiled the pipeline. */
const warmUp = 300;
const scenewise = createScenewise();

export async function run(): Promise<void> {
  const workloads = await loadWorkloads();
  const tof = workloads[0].examples;
  const withPcl = hasPcl();
  if (!withPcl) console.log('\nTo run beside PCL: apt-get install g++ pkg-config libpcl-dev');
  const rows = workloads.map((workload) => ({
    ...timeStages(workload),
    pcl: withPcl && besidePcl(workload),
  }));
  report(
    'Milliseconds per stage',
    rows.map(({ frames, stages }) => ({ frames, ...stages })),
  );
  if (withPcl) reportPcl(rows);

  await timePaperPreset(tof);
  await timeTraining(tof);
  watchMemory(tof);
}

const percentWrong = (masks: Uint8Array[], examples: LabelledFrame[]): number =>
  100 *
  wrongShare(
    masks.reduce((score, mask, n) => scoreMask(mask, examples[n].labels, score), emptyScore()),
  );

interface Timing {
  frames: string;
  width: number;
  wrong: number;
  stages: Record<string, number>;
}

/** As for PCL: the median over the frames of each frame's quickest run. The scan is included. */
function timeStages({ name, examples, options }: Workload): Timing {
  const detector = scenewise.detector(options);
  const masks = examples.map(({ frame }) => detector.detect(frame).mask);
  for (let n = 0; n < warmUp; n++)
    detector.detect(examples[n % examples.length].frame, { scan: true });
  const totals = examples.map(({ frame }) =>
    Math.min(
      ...Array.from({ length: repeats }, () => detector.detect(frame, { scan: true }).milliseconds),
    ),
  );
  // Apart from the totals, since watching the stages costs time itself.
  const quickest = examples.map(({ frame }) => {
    const runs = Array.from({ length: repeats }, () => {
      const times: Record<string, number> = {};
      let last = performance.now();
      const onStage = ({ stage }: { stage: string }): void => {
        times[stage.replace('obstacles/', '')] = performance.now() - last;
        last = performance.now();
      };
      const { milliseconds } = detector.detect(frame, { onStage, scan: true });
      onStage({ stage: 'scan' });
      return { times, milliseconds };
    });
    return runs.reduce((best, run) => (run.milliseconds < best.milliseconds ? run : best)).times;
  });
  const names = quickest
    .map(Object.keys)
    .reduce((most, keys) => (keys.length > most.length ? keys : most));
  const stages = Object.fromEntries(
    names.map((stage) => [stage, median(quickest.map((times) => times[stage] || 0))]),
  );
  const { width, height } = examples[0].frame;
  return {
    frames: `${name} ${width}x${height}`,
    width,
    wrong: percentWrong(masks, examples),
    stages: { ...stages, total: median(totals) },
  };
}

type PclFigures = { milliseconds: number; wrong: number }[];

function besidePcl({ examples, tuning }: Workload): PclFigures {
  const clouds = examples.map(({ frame }) => toPclCloud(frame as ImageFrame));
  return (['organised', 'voxel'] as const).map((route) => {
    // The voxel route takes up to a third of a second a frame, so it runs once.
    const results = runPcl(route, tuning, clouds, route === 'voxel' ? 1 : repeats);
    return {
      milliseconds: median(results.map(({ milliseconds }) => milliseconds)),
      wrong: percentWrong(
        results.map(({ ground }) => ground),
        examples,
      ),
    };
  });
}

function reportPcl(timings: (Timing & { pcl: PclFigures | false })[]): void {
  const rows = timings.flatMap(({ frames, width, wrong, stages, pcl }) => {
    if (!pcl) return [];
    const [organised, voxel] = pcl;
    const row = {
      frames,
      ms: stages.total,
      'PCL organised ms': organised.milliseconds,
      'PCL voxel ms': voxel.milliseconds,
      'times organised': organised.milliseconds / stages.total,
      '% wrong': wrong,
      'organised % wrong': organised.wrong,
      'voxel % wrong': voxel.wrong,
    };
    return [{ width, row }];
  });
  report(
    'Beside PCL',
    rows.map(({ row }) => row),
  );
  for (const { width, row } of rows) {
    const [target, times] = [width > 176 ? 15 : 2.5, row['times organised']];
    verdict(
      `${target} times as fast as PCL's organised route on ${row.frames}`,
      times,
      times >= target,
    );
  }
}

/** Long work is timed by the processor time that it takes, which other programs disturb less. */
async function processorSeconds(work: () => unknown): Promise<number> {
  return (await cpuTime(work, 1)) / 1000;
}

async function timePaperPreset(examples: LabelledFrame[]): Promise<void> {
  const detector = scenewise.detector({ ...simulatedTof, preset: 'paper' });
  const detectAll = (): void => examples.forEach(({ frame }) => detector.detect(frame));
  detectAll();
  const rate = examples.length / (await processorSeconds(detectAll));
  verdict('the paper preset keeps up with 10 frames a second', rate, rate >= 10);
}

async function timeTraining(examples: LabelledFrame[]): Promise<void> {
  const choices: [string, DetectOptions][] = [
    ['800 patches of the paper preset', { preset: 'paper' }],
    [
      '800 patches of the default preset',
      { classifier: { name: 'manifold', options: { samples: 800 } } },
    ],
  ];
  for (const [what, options] of choices) {
    const seconds = await processorSeconds(() =>
      scenewise.train(examples, { ...simulatedTof, ...options }),
    );
    verdict(
      `training on ${what}, from ${examples.length} frames, takes under 5 s`,
      seconds,
      seconds < 5,
    );
  }
  const usual = await processorSeconds(() => scenewise.train(examples, simulatedTof));
  console.log(
    `\nTraining on the default preset's usual 2,400 patches takes ${usual.toFixed(1)} s.`,
  );
}

function watchMemory(examples: LabelledFrame[]): void {
  const detector = scenewise.detector({ ...simulatedTof, sequence: true });
  const rows = [];
  for (let frames = 1; frames <= 10_000; frames++) {
    detector.detect(examples[frames % examples.length].frame);
    if (frames % 2000 !== 0) continue;
    rows.push({
      frames,
      'held MB': heldMegabytes(),
      'resident MB': process.memoryUsage.rss() / 1e6,
    });
  }
  report('Memory', rows);
  const growth = rows[rows.length - 1]['held MB'] - rows[0]['held MB'];
  verdict('held memory grows by under 1 MB from frame 2,000 to frame 10,000', growth, growth < 1);
}
