import { join } from 'node:path';
import {
  noiseLevels,
  rightShare,
  scoreMarkers,
  scoreNoisyKits,
  totalOf,
} from '@scenewise/acceptance';
import type { Verdicts } from '@scenewise/acceptance';
import { createSceneTools } from '@scenewise/sdk';
import { localise, moveAll, rack, Random } from '@scenewise/simulator';
import { dataFolder, median, report, timeOnce, verdict } from './measure.js';

const seeds = Array.from({ length: 84 }, (_, at) => 9000 + at);
const describe = ({ pass, unsure, fail }: Verdicts): string => `${pass} / ${unsure} / ${fail}`;

/** How often each of the three verdicts is given under noise, and what a large kit costs. */
export async function run(): Promise<void> {
  if (dataFolder) await markers(join(dataFolder, 'markers'));
  noisyKits(1, seeds);
  noisyKits(8, seeds.slice(0, 20));
  racks();
}

async function markers(folder: string): Promise<void> {
  const rows = [];
  for (const range of ['near', 'far'] as const) {
    for (const teaching of ['drawing', 'recording'] as const) {
      const { items, looks } = await scoreMarkers(folder, range, teaching);
      rows.push({
        range,
        teaching,
        'right %': 100 * rightShare(items),
        'good items': describe(items.good),
        'faulty items': describe(items.faulty),
        'good looks': describe(looks.good),
        'faulty looks': describe(looks.faulty),
      });
    }
  }
  report('Markers: pass / unsure / fail', rows);
}

function noisyKits(looks: number, kits: readonly number[]): void {
  const scores = noiseLevels.map((share) => ({ share, ...scoreNoisyKits(kits, share, looks) }));
  const percent = (verdicts: Verdicts, which: keyof Verdicts): number =>
    (100 * verdicts[which]) / totalOf(verdicts);
  report(
    `Generated kits, looks: ${looks}`,
    scores.map(({ share, good, faulty }) => ({
      noise: share,
      'faulty that pass': `${faulty.pass} of ${totalOf(faulty)}`,
      'faulty unsure %': percent(faulty, 'unsure'),
      'good unsure %': percent(good, 'unsure'),
      'good that fail %': percent(good, 'fail'),
    })),
  );
  const passed = scores.reduce((sum, { faulty }) => sum + faulty.pass, 0);
  verdict('at most one faulty kit passes', passed, passed <= 1);
}

function racks(): void {
  const random = new Random(1);
  const noise = { metres: 0.0005, radians: 0.01 };
  const scenewise = createSceneTools({
    tolerance: { metres: 0.005, degrees: 10 },
    types: { vial: { symmetry: { axis: [0, 0, 1], fold: 'continuous' } } },
  });
  for (const [rows, columns, most] of [
    [8, 12, 50],
    [20, 24, 500],
  ]) {
    // prettier-ignore
    const parts = rack(random, rows, columns);
    const checker = scenewise.checker(
      scenewise.learn([{ scene: 'rack', objects: localise(parts, random, noise) }]),
    );
    const cases = {
      whole: parts,
      'tray hidden': parts.slice(1),
      'one vial absent': parts.toSpliced(17, 1),
    };
    const times = Object.entries(cases).map(([rack, shown]) => {
      const looks = Array.from({ length: 9 }, () =>
        random.shuffled(localise(moveAll(shown, random.pose(1)), random, noise)),
      );
      return {
        rack,
        ms: median(looks.map((objects) => timeOnce(() => checker.check({ objects })))),
      };
    });
    report(`A rack of ${rows * columns} vials`, times);
    const worst = Math.max(...times.map(({ ms }) => ms));
    verdict(`at most ${most} ms`, worst, worst <= most);
  }
}
