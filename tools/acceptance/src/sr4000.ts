import { join } from 'node:path';
import { quantile } from '@scenewise/geometry';
import { createScenewise, Label } from '@scenewise/sdk';
import type { Detection, StageReport } from '@scenewise/sdk';
import { openFrame } from '@scenewise/sdk/node';

/** Model-labelled regions of the SR-4000 frames, as pixel indices. */
const regions = {
  floor: region(105, 143, 30, 170),
  boxes: region(14, 50, 42, 78),
  wall: region(0, 55, 0, 12),
  wrapped: region(2, 55, 90, 118),
  mirror: region(66, 85, 42, 78),
};

function region(top: number, bottom: number, left: number, right: number): number[] {
  const across = right - left;
  return Array.from(
    { length: (bottom - top) * across },
    (_, n) => (top + Math.floor(n / across)) * 176 + left + (n % across),
  );
}

export interface StationFigures {
  /** For each frame: the shares that are right, the mirror's drop pixels, and metres. */
  frames: Record<'floor' | 'boxes' | 'wall' | 'wrapped' | 'mirrorDrops' | 'nearest', number>[];
  /** The floor's variation between repeats after smoothing, as a share of that before. */
  smoothing: number;
  /** The estimated noise over that measured between repeats, for each region and frame. */
  noise: Record<'floor' | 'boxes' | 'wall', number[]>;
}

interface Repeat {
  detection: Detection;
  raw: Float32Array;
  smoothed: Float32Array;
  noise: Float32Array;
}

/** Runs the default pipeline on the four repeats of one station. */
export async function measureStation(folder: string, station: number): Promise<StationFigures> {
  const detector = createScenewise().detector({ nonAmbiguityRange: 5 });
  const repeats: Repeat[] = [];
  for (const repeat of [1, 2, 3, 4]) {
    const images: StageReport['image'][] = [];
    const detection = detector.detect(
      await openFrame(join(folder, `station${station}-${repeat}.dat`)),
      {
        onStage: ({ stage, image }) =>
          ['sample', 'ground'].includes(stage) && images.push(structuredClone(image)),
      },
    );
    repeats.push({
      detection,
      raw: images[0].range,
      smoothed: images[1].range,
      noise: images[1].noise,
    });
  }

  const [raw, smoothed] = [repeats.map(({ raw }) => raw), repeats.map(({ smoothed }) => smoothed)];
  const noiseRatios = (pixels: number[]): number[] =>
    repeats.map(
      ({ noise }) =>
        quantile(
          pixels.map((pixel) => noise[pixel]),
          0.5,
        ) / variation(raw, pixels),
    );
  return {
    frames: repeats.map(({ detection: { mask, obstacles } }) => {
      const share = (pixels: number[], label: Label): number =>
        pixels.filter((pixel) => mask[pixel] === label).length / pixels.length;
      return {
        floor: share(regions.floor, Label.ground),
        boxes: share(regions.boxes, Label.obstacle),
        wall: share(regions.wall, Label.obstacle),
        wrapped: share(regions.wrapped, Label.unknown),
        mirrorDrops: share(regions.mirror, Label.drop),
        nearest: obstacles[0].distance,
      };
    }),
    smoothing: variation(smoothed, regions.floor) / variation(raw, regions.floor),
    noise: {
      floor: noiseRatios(regions.floor),
      boxes: noiseRatios(regions.boxes),
      wall: noiseRatios(regions.wall),
    },
  };
}

/** The median over the pixels of each one's standard deviation between the images. */
function variation(images: Float32Array[], pixels: number[]): number {
  const deviations = pixels.map((pixel) => {
    const mean = images.reduce((sum, image) => sum + image[pixel], 0) / images.length;
    return Math.sqrt(
      images.reduce((sum, image) => sum + (image[pixel] - mean) ** 2, 0) / (images.length - 1),
    );
  });
  return quantile(deviations.filter(Number.isFinite), 0.5);
}
