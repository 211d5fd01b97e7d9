import { formatSteps, readRecording } from '@scenewise/sdk';
import { demonstrate, Random, randomScript } from '@scenewise/simulator';
import { report, timeMedian, verdict } from './measure.js';

const [objects, steps] = [10, 100_000];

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
  const texts = {
    CSV: csv,
    'CSV with semicolons and decimal commas': csv.replaceAll(',', ';').replaceAll('.', ','),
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
      ms: await timeMedian(() => readRecording(bytes), 3),
    });
  report('Reading a million poses', results);
  verdict('a million-row CSV in under 3000 ms', results[0].ms, results[0].ms < 3000);
}
