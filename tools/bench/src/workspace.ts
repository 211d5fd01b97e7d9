import { spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeCameraYaml, writeDepthPng, writeMaskPng } from '@scenewise/formats/frames';
import { cameraWithFieldOfView } from '@scenewise/geometry';
import type { LabelledFrame } from '@scenewise/sdk';
import { createDepthSensor, generateRoom, Random } from '@scenewise/simulator';
import { commandPath } from './input-files.js';

// Extra certificates slow every start of Node alike, which would flatter the ratios.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const peakReporter = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

export interface Run {
  ms: number;
  stdout: string;
  stderr: string;
}

/** A folder of generated inputs, in which whole processes are timed. */
export class Workspace {
  constructor(readonly folder: string) {
    this.write('peak.cjs', peakReporter);
  }

  write(name: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), content);
  }

  /** Writes a labelled folder of `count` frames, which repeat a few rooms. */
  writeFrames(
    name: string,
    [width, height]: readonly [number, number],
    count: number,
  ): { paths: string[]; examples: LabelledFrame[] } {
    const sensor = createDepthSensor({ camera: cameraWithFieldOfView(width, height, 1.1) });
    const shots = Array.from({ length: Math.min(count, 12) }, (_, seed) => {
      const random = new Random(seed);
      const { world, worldFromCamera } = generateRoom(random);
      const { frame, labels } = sensor.capture(world, worldFromCamera, random);
      return { frame, labels, files: [writeDepthPng(frame), writeMaskPng(frame, labels)] };
    });
    this.write(`${name}/camera.yaml`, writeCameraYaml(sensor.camera));
    const examples = Array.from({ length: count }, (_, index) => shots[index % shots.length]);
    const paths = examples.map(({ files }, index) => {
      for (const [part, ending] of ['depth.png', 'labels.png'].entries()) {
        const pathOf = (number: number): string => join(this.folder, name, `${number}.${ending}`);
        if (index < shots.length) writeFileSync(pathOf(index), files[part]);
        else linkSync(pathOf(index % shots.length), pathOf(index));
      }
      return `${name}/${index}.depth.png`;
    });
    return { paths, examples };
  }

  node(args: readonly string[]): Run {
    return this.#run(process.execPath, args);
  }

  #run(program: string, args: readonly string[], input?: string): Run {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: this.folder,
      env,
      input,
      maxBuffer: Infinity,
    });
    const ms = performance.now() - start;
    // Statuses 3 and 4 are the answers of a check that found a fault or a doubt.
    if (status !== 0 && status !== 3 && status !== 4)
      throw new Error(`${args.slice(0, 6).join(' ')} failed: ${String(stderr)}`);
    return { ms, stdout: String(stdout), stderr: String(stderr) };
  }

  /** Runs the command, and also gives its peak resident memory and its processor time. */
  scenewise(
    args: readonly string[],
    input?: string,
  ): Run & Record<'megabytes' | 'processorMs', number> {
    // A process inherits its parent's peak, so a small shell stands between.
    const node = [process.execPath, '--require', './peak.cjs', commandPath];
    const run = this.#run('sh', ['-c', '"$@"; exit', 'sh', ...node, ...args], input);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(
      run.stderr.trim().split('\n').at(-1) ?? '',
    ) as NodeJS.ResourceUsage;
    return {
      ...run,
      megabytes: (maxRSS * 1024) / 1e6,
      processorMs: (userCPUTime + systemCPUTime) / 1000,
    };
  }
}
