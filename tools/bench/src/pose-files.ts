import { rotate, scale } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { formatSteps, readRecording } from '@scenewise/sdk';
import { demonstrate, Random, randomScript } from '@scenewise/simulator';
import { cpuTime } from './input-files.js';
import { report, verdict } from './measure.js';

const [objects, steps] = [10, 100_000];
const axes: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

function generateFiles(): { format: string; bytes: Uint8Array }[] {
  const random = new Random(1);
  const rounded = (parts: number[]): number[] => parts.map((part) => Number(part.toFixed(6)));
  const recording = demonstrate('long', randomScript(random, { objects }), steps, random);
  for (const object of recording.flatMap((step) => step.objects)) {
    Object.assign(object, {
      position: rounded(object.position),
      orientation: rounded(object.orientation),
    });
  }
  const rows = recording.flatMap(({ scene, time, objects }) =>
    objects.map(({ type, id, position, orientation }) =>
      [scene, time, type, id, ...position, ...orientation].join(),
    ),
  );
  const csv = `scene,time,type,id,x,y,z,qx,qy,qz,qw\n${rows.join('\n')}\n`;
  const bop = recording.flatMap(({ objects }, step) =>
    objects.map(({ position, orientation }, type) => {
      const rotation = [0, 1, 2].flatMap((row) =>
        axes.map((axis) => rotate(orientation, axis)[row]),
      );
      const [r, t] = [rotation, scale(position, 1000)].map((parts) => rounded(parts).join(' '));
      return `1,${step},${type},0.9,${r},${t},-1`;
    }),
  );
  const texts = {
    CSV: csv,
    'CSV with semicolons and decimal commas': csv.replaceAll(',', ';').replaceAll('.', ','),
    'BOP results': `scene_id,im_id,obj_id,score,R,t,time\n${bop.join('\n')}\n`,
    'JSON Lines': formatSteps(recording),
  };
  return Object.entries(texts).map(([format, text]) => ({
    format,
    bytes: new TextEncoder().encode(text),
  }));
}

/** Reading a million poses, from bytes to a checked recording. */
export async function run(): Promise<void> {
  const results = [];
  for (const { format, bytes } of generateFiles())
    results.push({
      format,
      MB: bytes.length / 1e6,
      ms: await cpuTime(() => readRecording(bytes), 3),
    });
  report('Reading a million poses', results);
  const worst = Math.max(
    ...results.filter(({ format }) => format.startsWith('CSV')).map(({ ms }) => ms),
  );
  verdict('a million-row CSV in under 3000 ms', worst, worst < 3000);
}
