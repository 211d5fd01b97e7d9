// Reading each kind of bag, and going through one that is larger than memory should be.
import { spawnSync } from 'node:child_process';
import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeDepthPng } from '@scenewise/formats/frames';
import { encodeMcap } from '@scenewise/ros';
import { createScenewise } from '@scenewise/sdk';
import { writeFileAtomically } from '@scenewise/formats/node';
import { openFile } from '@scenewise/sdk/node';
import type { FileMap } from '@scenewise/sdk/node';
import { batchesOfDrive, simulateDrive } from './drive.js';
import { cpuTime, inScratchFolder, simulate } from './input-files.js';
import { report, verdict } from './measure.js';
import { Workspace } from './workspace.js';

const writer = fileURLToPath(
  new URL('../../../packages/ros/fixtures/write-bags.py', import.meta.url),
);
const frameCount = 30;

export async function run(): Promise<void> {
  await inScratchFolder(readEachKind);
  await inScratchFolder(processLargeBag);
}

async function readEachKind(folder: string): Promise<void> {
  if (spawnSync('python3', ['-c', 'import lz4, PIL, rosbags']).status !== 0) {
    console.log('\nThe kinds of bag are skipped: python3 needs rosbags and pillow to write them.');
    return;
  }
  await mkdir(join(folder, 'run'));
  for (let seed = 0; seed < frameCount; seed++)
    await writeFile(join(folder, `run/${seed}.depth.png`), writeDepthPng(simulate(640, 480, seed)));
  spawnSync('python3', [writer, folder], { stdio: 'inherit' });

  const scenewise = createScenewise();
  const rows: { bag: string; 'ms per frame': number }[] = [];
  for (const bag of (await readdir(join(folder, 'bags'))).filter((name) => name !== 'variants')) {
    const file = await openFile(join(folder, 'bags', bag));
    const readAll = async (): Promise<void> => {
      let count = 0;
      for await (const { index = 0 } of scenewise.readFrames(file)) count = index + 1;
      if (count !== frameCount) throw new Error(`${bag} gave ${count} of ${frameCount} frames.`);
    };
    rows.push({ bag, 'ms per frame': (await cpuTime(readAll, 5)) / frameCount });
  }
  report('Reading 640x480 depth from a bag on disk', rows);
  const timeOf = (name: string): number =>
    rows.find(({ bag }) => bag === name)?.['ms per frame'] ?? NaN;
  const ratio = timeOf('mcap-zstd') / timeOf('mcap-lz4');
  verdict('a zstd bag reads within twice the time of an lz4 one', ratio, ratio <= 2);
}

async function processLargeBag(folder: string): Promise<void> {
  const [path, count] = [join(folder, 'large.mcap'), 3500];
  await writeFileAtomically(path, encodeMcap(batchesOfDrive(simulateDrive([640, 480], 1), count)));
  const [workspace, gb] = [new Workspace(folder), (await stat(path)).size / 1e9];
  const rows = [['detect'], ['map', '--out', 'drive']].map(([command, ...args]) => {
    const { ms, stdout, megabytes } = workspace.scenewise([command, path, '--json', ...args]);
    const frames =
      command === 'map'
        ? ((JSON.parse(stdout) as FileMap).frames.fused ?? 0)
        : stdout.split('\n').length - 1;
    return { command, GB: gb, frames, seconds: ms / 1000, 'peak memory, MB': megabytes };
  });
  report('The commands on a large MCAP file', rows);
  for (const { command, frames, 'peak memory, MB': megabytes } of rows) {
    const holds = frames === count && megabytes < 300;
    verdict(`${command} goes through a 2 GB bag in under 300 MB`, megabytes, holds);
  }
}
