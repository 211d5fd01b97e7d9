import { Label, Relief } from '@scenewise/plugin-api';
import type { GroundView, RangeImage, Segments } from '@scenewise/plugin-api';
import { clusterSize, createMemberLister, sizeHistogram } from '@scenewise/range-clusters';
import { noisePatch, patchNoise } from '@scenewise/tof';
import type { StageReport } from '../segmentation.js';
import { drawChart } from './chart.js';
import { black, colourOfId, labelTints, mix, onScale, paint } from './raster.js';
import type { Colour, Raster } from './raster.js';

/** A raster, or a chart as an SVG document. The name is safe in a file name. */
export type Picture = { name: string } & (Raster | { svg: string });

const removed: Colour = [230, 40, 40];
const reliefTints: readonly Colour[] = [
  black,
  labelTints[Label.ground],
  [86, 180, 233],
  [230, 159, 0],
  labelTints[Label.obstacle],
];
const topViewCells = 100;

/**
 * Draws one frame's way through the pipeline, after the paper's Figures 3 to 10. Pass `onStage` to
 * `detect`, then read `pictures`.
 */
export class StageDrawing {
  readonly pictures: Picture[] = [];
  /** The range after the stage before, and the far end of its colour scale. */
  #range: Float32Array = new Float32Array(0);
  #farthest = 1;
  #rawNoise: Float32Array = new Float32Array(0);
  #hasNoise = false;

  readonly onStage = ({ stage, image, view, segments, labels }: StageReport): void => {
    if (stage === 'sample') this.#drawInput(image);
    else if (!view) this.#drawFilter(stage, image);
    else if (stage === 'ground') this.#drawGround(view);
    else if (stage === 'segment' && segments) this.#drawSegments(view, segments);
    else if (stage === 'obstacles' && labels) this.#drawResult(view, labels);
  };

  #add(name: string, picture: Raster | string): void {
    const numbered = `${String(this.pictures.length + 1).padStart(2, '0')}-${name}`;
    this.pictures.push({
      name: numbered,
      ...(typeof picture === 'string' ? { svg: picture } : picture),
    });
  }

  #drawInput(image: RangeImage): void {
    const known = image.range.filter((metres) => metres > 0).sort();
    this.#farthest = known.at(0.98 * known.length) ?? 1;
    this.#range = image.range.slice();
    this.#rawNoise = patchNoise(image);
    this.#add(
      'range',
      paint(image, (at) => onScale(image.range[at] / this.#farthest)),
    );
  }

  /** The range, with what the filter removed in red; or the noise, from 1 mm to 1 m in decades. */
  #drawFilter(stage: string, image: RangeImage): void {
    const { range, noise } = image;
    const isEstimate = !this.#hasNoise && noise.some((deviation) => deviation > 0);
    this.#hasNoise ||= isEstimate;
    const colourOf = (at: number): Colour => {
      if (!(range[at] > 0)) return this.#range[at] > 0 ? removed : black;
      return onScale(isEstimate ? 1 + Math.log10(noise[at]) / 3 : range[at] / this.#farthest);
    };
    this.#add(stage.replace(/^.*\//, '').replace(/[^\w-]/g, '_'), paint(image, colourOf));
    this.#range = range.slice();
  }

  #drawGround(view: GroundView): void {
    this.#add(
      'relief',
      paint(view, (at) => reliefTints[view.relief[at]]),
    );
    const { x, y, relief } = view;
    const counts = new Float32Array(topViewCells ** 2);
    const perMetre = topViewCells / (1.1 * this.#farthest);
    relief.forEach((kind, at) => {
      const row = Math.floor(topViewCells - x[at] * perMetre);
      const column = Math.floor(topViewCells / 2 - y[at] * perMetre);
      if (kind !== Relief.none && column >= 0 && column < topViewCells)
        counts[row * topViewCells + column]++;
    });
    const most = Math.log1p(Math.max(...counts));
    const size = { width: topViewCells, height: topViewCells };
    this.#add(
      'top-view-density',
      paint(size, (at) => (counts[at] > 0 ? onScale(Math.log1p(counts[at]) / most) : black)),
    );
  }

  #drawSegments(view: GroundView, segments: Segments): void {
    this.#add(
      'segments',
      paint(view, (at) => colourOfId(segments.ids[at])),
    );
    const members = createMemberLister()(segments).filter(({ length }) => length > 0);
    const sizes = members.map((pixels) => clusterSize(pixels, view.width));
    const bars = (title: string, across: string, up: string, values: number[]): string =>
      drawChart({ title, across, up, bars: true, series: [{ name: '', values }] });
    this.#add(
      'segment-pixels',
      bars(
        'Pixels in each segment',
        'segment',
        'pixels',
        sizes.map(({ pixels }) => pixels),
      ),
    );
    this.#add(
      'size-histogram',
      bars('Least covering squares', 'side in pixels', 'segments', sizeHistogram(sizes)),
    );
  }

  #drawResult(view: GroundView, labels: Uint8Array): void {
    // A patch that the filters mostly removed has too few pixels left to compare.
    const known = new Int32Array(this.#rawNoise.length);
    const columns = Math.ceil(view.width / noisePatch);
    this.#range.forEach((metres, at) => {
      const row = Math.floor(at / view.width / noisePatch);
      if (metres > 0) known[row * columns + Math.floor((at % view.width) / noisePatch)]++;
    });
    const [before, after] = [this.#rawNoise, patchNoise({ ...view, range: this.#range })].map(
      (noise) =>
        Array.from(noise, (metres, patch) =>
          known[patch] > 0.75 * noisePatch ** 2 ? 1000 * metres : NaN,
        ),
    );
    this.#add(
      'noise-per-patch',
      drawChart({
        title: 'Noise of each 8x8 patch',
        across: 'patch, from the top left',
        up: 'deviation (mm)',
        series: [
          { name: 'before smoothing', values: before },
          { name: 'after smoothing', values: after },
        ],
      }),
    );
    const shade = (at: number): number => 0.5 * Math.min(this.#range[at] / this.#farthest || 0, 1);
    this.#add(
      'result',
      paint(view, (at) => mix(labelTints[labels[at]], black, shade(at))),
    );
  }
}
