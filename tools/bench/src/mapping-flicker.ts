import { join } from 'node:path';
import { cameraWithFieldOfView, identity, invert } from '@scenewise/geometry';
import { createScenewise } from '@scenewise/sdk';
import type { DetectOptions, RangeFrame, Scan } from '@scenewise/sdk';
import { openFrame } from '@scenewise/sdk/node';
import { createStereoSensor, createTofSensor, generateRoom, Random } from '@scenewise/simulator';
import type { Sensor } from '@scenewise/simulator';
import { dataFolder, report, verdict } from './measure.js';

/** Frames of a camera that stands still before a scene that does not change. */
interface Still {
  frames: RangeFrame[];
  options: DetectOptions;
}

/** What one way of answering did from each frame to the next. */
interface Counts {
  /** A cell went back to a state that it had left. */
  reversals: number;
  /** A cell changed in any way. That includes becoming known, which is what a map is for. */
  changes: number;
  /** A bearing's free distance, within 3 m, jumped by over 25 cm, as `evaluate` counts flicker. */
  jumps: number;
}

const reach = 5;
const bearings = Array.from({ length: 41 }, (_, n) => (n - 20) * 0.016);

function countFlicker(answers: readonly { cells: Int8Array; scan: Scan }[]): Counts {
  const counts = { reversals: 0, changes: 0, jumps: 0 };
  const freeAt = ({ free, angleMin, angleIncrement }: Scan, angle: number): number =>
    Math.min(3, free[Math.round((angle - angleMin) / angleIncrement)] || 0);
  answers.slice(1).forEach(({ cells, scan }, index) => {
    const before = answers[index];
    cells.forEach((state, at) => {
      if (state === before.cells[at]) return;
      counts.changes++;
      if (answers.slice(0, index).some((earlier) => earlier.cells[at] === state))
        counts.reversals++;
    });
    counts.jumps += bearings.filter(
      (angle) => Math.abs(freeAt(scan, angle) - freeAt(before.scan, angle)) > 0.25,
    ).length;
  });
  return counts;
}

export function watch({ frames, options }: Still): Record<'single' | 'fused', Counts> {
  const scenewise = createScenewise();
  const [detector, map] = [scenewise.detector(options), scenewise.map({ range: reach })];
  const detections = frames.map((frame) =>
    detector.detect(frame, { scan: true, grid: { reach: reach }, samples: true }),
  );
  const worldFromCamera = invert(detections[0].cameraFromLevel);
  const single = detections.flatMap(({ grid, scan }) => {
    if (!grid || !scan) return [];
    // The map ends at a circle, so the corners of the frame's square do not count.
    const isInReach = (at: number): boolean =>
      Math.hypot((at % grid.width) - grid.width / 2, at / grid.width - grid.height / 2) <
      grid.width / 2;
    return { cells: grid.cells.map((state, at) => (isInReach(at) ? state : 0)), scan };
  });
  const fused = detections.map((detection, index) => {
    map.fuse(detection, { worldFromCamera, time: index / 10 });
    return {
      cells: map.grid({ min: [-reach, -reach], max: [reach, reach] }).cells,
      scan: map.scan(identity()),
    };
  });
  return { single: countFlicker(single), fused: countFlicker(fused) };
}

function simulate(count: number, sensor: Sensor, gloss: number, options: DetectOptions): Still[] {
  const random = new Random(302);
  return Array.from({ length: count }, () => {
    const { world, worldFromCamera } = generateRoom(random);
    const frames = Array.from(
      { length: 40 },
      () => sensor.capture({ ...world, gloss }, worldFromCamera, random).frame,
    );
    return { frames, options: { ...options, cameraHeight: worldFromCamera.position[2] } };
  });
}

/** Each station has four repeats. `turns` plays them that many times over. */
export async function readStations(data: string, turns: number): Promise<Still[]> {
  const read = async (station: number): Promise<Still> => {
    const paths = [1, 2, 3, 4].map((repeat) =>
      join(data, 'tof', 'sr4000', `station${station}-${repeat}.dat`),
    );
    const frames = await Promise.all(paths.map((path) => openFrame(path)));
    return {
      frames: Array.from({ length: turns }, () => frames).flat(),
      options: { nonAmbiguityRange: 5, cameraHeight: 0.52 },
    };
  };
  return Promise.all([1, 3].map(read));
}

/** `count` rooms for each of two noisy cameras. */
export function simulateStills(count: number): Record<string, Still[]> {
  const stereo = createStereoSensor({ camera: cameraWithFieldOfView(320, 240, 1.4) });
  const tof = createTofSensor({ ambient: 20_000 });
  return {
    'simulated stereo, glossy floor': simulate(count, stereo, 0.4, {}),
    'simulated TOF in sunlight': simulate(count, tof, 0, { nonAmbiguityRange: 7.5 }),
  };
}

export async function measureFlicker(): Promise<void> {
  const sets = {
    ...simulateStills(8),
    ...(dataFolder !== undefined && {
      'SR-4000, the four repeats': await readStations(dataFolder, 1),
      'SR-4000, five times over': await readStations(dataFolder, 5),
    }),
  };
  const totals = Object.entries(sets).map(([name, stills]) => {
    const runs = stills.map(watch);
    const pairOf = (key: keyof Counts): number[] =>
      (['fused', 'single'] as const).map((way) =>
        runs.reduce((sum, run) => sum + run[way][key], 0),
      );
    return {
      name,
      reversals: pairOf('reversals'),
      changes: pairOf('changes'),
      jumps: pairOf('jumps'),
    };
  });
  const text = ([fused, single]: number[]): string =>
    `${fused} / ${single} = ${single > 0 ? (fused / single).toFixed(2) : '-'}`;
  report(
    'Flicker of a still scene: the map over single frames',
    totals.map(({ name, reversals, changes, jumps }) => ({
      frames: name,
      'cells that change back': text(reversals),
      'all changes of cells': text(changes),
      'jumps of the scan': text(jumps),
    })),
  );
  const worst = Math.max(...totals.map(({ changes: [fused, single] }) => fused / single));
  verdict('cells change at most a fifth as often as in single frames', worst, worst <= 0.2);
}
