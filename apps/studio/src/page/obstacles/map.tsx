import { plural } from '@scenewise/errors';
import { toDegrees } from '@scenewise/geometry';
import { CellKind } from '@scenewise/sdk';
import type { Fusion } from '@scenewise/sdk';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MapPicture, Mapped } from '../../worker/obstacles/mapper.js';
import { bytesOf, colours } from '../palette.js';
import { Legend } from '../ui/legend.js';
import { imageOf, Pixels } from '../ui/pixels.js';

const keys: Record<keyof typeof CellKind, { name: string; colour: string }> = {
  unknown: { name: 'Unknown', colour: colours.slate },
  free: { name: 'Free', colour: colours.green },
  occupied: { name: 'Occupied', colour: colours.vermilion },
  drop: { name: 'Drop', colour: colours.yellow },
  edge: { name: 'Edge', colour: colours.purple },
};
const cellBytes: number[][] = [];
for (const [name, kind] of Object.entries(CellKind))
  cellBytes[kind] = bytesOf(keys[name as keyof typeof keys].colour);

/** What is said of the frames that could not both mark and clear. */
const shortfallTexts: Record<Exclude<Fusion, 'fused'>, string> = {
  'guessed-ground': 'cleared nothing, because the camera has no given height',
  'no-ground': 'showed no ground',
  stale: 'came too late to clear',
  blind: 'showed nothing',
  'no-pose': 'had no pose',
  'pose-jump': 'had a pose that was far off',
};

/** All that the stream has shown up to this frame, from above. */
export function MapFigure({ picture, frames }: Mapped & { picture: MapPicture }): VNode {
  const { width, height, kinds, trail, heading, resolution } = picture;
  const image = useMemo(() => imageOf(picture, (at) => cellBytes[kinds[at]]), [picture]);
  const [x, y] = trail[trail.length - 1];
  const count = Object.values(frames).reduce((sum, some) => sum + some, 0);
  const shortfalls = Object.entries(shortfallTexts).flatMap(([fusion, text]) => {
    const some = frames[fusion as Fusion];
    return some ? ` ${some} ${text}.` : [];
  });
  const metres = [width, height].map((cells) => (cells * resolution).toFixed(1)).join(' × ');
  return (
    <figure aria-label="Fused map">
      <figcaption>
        <strong>Map</strong> {metres} m, from {plural(count, 'frame')}.{shortfalls}
        {picture.truncated && ' The drive is too wide for one map, so its first parts are missing.'}
      </figcaption>
      <div class="easel">
        <Pixels image={image} label="The map's cells" />
        <svg class="trail" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <polyline points={trail.join(' ')} />
          <path
            d="M1 0L-1 .7V-.7Z"
            transform={`translate(${x} ${y}) rotate(${-toDegrees(heading)}) scale(${Math.max(width, height) / 40})`}
          />
        </svg>
      </div>
      <Legend keys={Object.values(keys)} />
    </figure>
  );
}
