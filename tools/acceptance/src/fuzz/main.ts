import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isScenewiseError, messageOf } from '@scenewise/errors';
import { Random } from '@scenewise/simulator';
import { mutate } from './mutation.js';
import { samples } from './samples.js';
import type { Sample } from './samples.js';

// Damages a sample of every format, and fails on anything but a result or a clear error.
// Arguments: the seed, and the runs per sample. A hang shows as a sample whose line never ends.

const [seed = 1, runs = 2000] = process.argv.slice(2).map(Number);
const mostMegabytes = 1000;

/** A built-in reader that crashes is reported as a failed plugin, which is no clear error. */
async function outcomeOf({ use }: Sample, bytes: Uint8Array): Promise<string> {
  try {
    await use(bytes);
    return 'read';
  } catch (error) {
    return isScenewiseError(error) && error.code !== 'plugin-failed'
      ? 'refused'
      : `crashed: ${messageOf(error)}`;
  }
}

for (const sample of samples()) {
  process.stdout.write(`${sample.name}: `);
  await sample.use(sample.bytes);
  const random = new Random(seed);
  const counts = new Map<string, number>();
  for (let run = 0; run < runs; run++) {
    const bytes = mutate(sample.bytes, random);
    const outcome = await outcomeOf(sample, bytes);
    const megabytes = process.resourceUsage().maxRSS / 1024;
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    if (megabytes <= mostMegabytes && (!outcome.startsWith('crashed') || counts.get(outcome) !== 1))
      continue;
    const path = join(tmpdir(), `fuzz-${seed}-${run}-${sample.name}`);
    writeFileSync(path, bytes);
    console.error(`${path} ${outcome}, at ${Math.round(megabytes)} MB`);
    process.exitCode = 1;
    if (megabytes > mostMegabytes) process.exit();
  }
  console.log(`${counts.get('read') ?? 0} read, ${counts.get('refused') ?? 0} refused`);
}
