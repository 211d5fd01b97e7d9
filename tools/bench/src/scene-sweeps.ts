import { createScenewise } from '@scenewise/sdk';
import { demonstrate, localise, moveAll, Random, randomScript } from '@scenewise/simulator';
import { report, timeMedian } from './measure.js';
import { plot } from './plot.js';
import type { Bar } from './plot.js';

interface Setting {
  objects: number;
  bucketMetres: number;
  steps: number;
}

const usual: Setting = { objects: 6, bucketMetres: 0.1, steps: 200 };
const sceneObjects = 6;

/** Figure 6 of the scenes paper: one scene of six objects, as a tree and as a star. */
export async function run(): Promise<void> {
  const bars: Bar[] = [];
  const sweep = async (title: string, key: keyof Setting, values: number[]): Promise<void> => {
    const rows: Record<string, number>[] = [];
    for (const value of values) {
      const setting = { ...usual, [key]: value };
      rows.push({
        [title]: value,
        'tree µs': await time(setting, false),
        'star µs': await time(setting, true),
      });
    }
    report(`Recognition by ${title}`, rows);
    for (const row of rows) bars.push([`${title}: ${row[title]}`, row['tree µs']]);
  };
  await time(usual, false);
  await sweep('input objects', 'objects', [1, 2, 3, 4, 5, 6]);
  await sweep('bucket size in metres', 'bucketMetres', [0.02, 0.05, 0.1, 0.2, 0.4]);
  await sweep('trajectory length', 'steps', [50, 100, 200, 400, 1000, 2000, 10000]);
  plot('scene-sweeps', 'Microseconds to recognise one scene of six objects, as a tree', bars);
}

/** The mean microseconds over new observations of the demonstrated motion. */
async function time({ objects, bucketMetres, steps }: Setting, star: boolean): Promise<number> {
  const random = new Random(6);
  const script = randomScript(random, { objects: sceneObjects });
  const observations = Array.from({ length: 500 }, () => ({
    objects: localise(
      moveAll(random.shuffled(script(random.uniform())).slice(0, objects), random.pose(3)),
      random,
    ),
  }));
  // The paper's tolerance is half a bucket's diagonal.
  const scenewise = createScenewise({ tolerance: { metres: (bucketMetres * Math.sqrt(3)) / 2 } });
  const recognizer = scenewise.recognizer(
    scenewise.learn(demonstrate('sweep', script, steps, random), { star }),
  );
  const ms = await timeMedian(
    () => observations.map((observation) => recognizer.recognize(observation)),
    9,
  );
  return (1000 * ms) / observations.length;
}
