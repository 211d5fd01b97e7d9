import { toRadians } from '@scenewise/geometry';
import type { Plane, Pose } from '@scenewise/geometry';
import { facetFitter } from '@scenewise/ground';
import type {
  Configured,
  Ground,
  GroundFitter,
  GroundPrior,
  GroundView,
  RangeImage,
} from '@scenewise/plugin-api';
import { scaleError } from '@scenewise/tof';
import type { DetectorOptions } from '../options.js';
import { runGroundFitter } from '../stages.js';
import { HeightMemory } from './height-memory.js';
import { baseFromCameraOf, groundOfMount } from './level-frame.js';
import { createLeveller } from './view.js';

export interface MountContext {
  /** The pose of the optical frame on the robot's base, as from tf. It replaces `mount`. */
  baseFromCamera?: Pose;
  /** The base may lie above the ground, as one at axle height does, so it gives no camera height. */
  baseMayBeRaised?: boolean;
}

/**
 * What told the ground from other level surfaces: a `mount` (from tf too) or a given `height`; or
 * else a guess, from the `stream` so far or from the one `frame`.
 */
export type GroundSource = 'mount' | 'height' | 'stream' | 'frame';

export interface Levelling {
  /** Undefined where no ground was found. */
  source?: GroundSource;
  /** With no ground, the best guess: it only gives the level frame its axes. */
  plane: Plane;
  /** With no ground, it has no elevation or relief. */
  view: GroundView;
}

type Fit = (prior: Pick<GroundPrior, 'height' | 'heights'>) => Ground | undefined;

const facets = { name: 'ground/facets', options: {}, product: facetFitter };
const maxSlopeDegrees = 15;
/** Metres by which the ground may lie off a known height, and the share by which off a learnt one. */
const trusted = 0.06;
const learnt = 0.1;
/** A camera that seems to be more metres than this above the ground has the wrong unit of depth. */
const highest = 4;

/** Finds the ground of range images, by what is known of the camera, and levels them on it. */
export function createLevelling(
  fitter: Configured<GroundFitter> = facets,
  options: DetectorOptions,
): (image: RangeImage, context: MountContext) => Levelling {
  const maxSlope = toRadians(options.maxSlopeDegrees ?? maxSlopeDegrees);
  const level = createLeveller(options);
  const memory = options.sequence ? new HeightMemory() : undefined;
  let isUnitProven = false;

  function checkUnit(ground: Ground | undefined): Ground | undefined {
    if (!ground || isUnitProven || ground.plane.offset <= highest) return ground;
    const finding = `The camera seems to be ${ground.plane.offset.toFixed(2)} m above the ground`;
    throw scaleError(finding, '. If it is that high, say so with --camera-height');
  }

  /** A lower level that fills the view lies past an edge, so the robot's own ground is parallel to it. */
  function atKnownHeight(fit: Fit, height: number): Ground | undefined {
    const ground = fit({ height, heights: [height - trusted, height + trusted] });
    if (ground) return ground;
    const other = checkUnit(fit({ heights: [0, Infinity] }));
    if (!other || other.plane.offset < height) return undefined;
    return { plane: { ...other.plane, offset: height }, warp: other.warp };
  }

  function guess(fit: Fit, lowest: number): Ground | undefined {
    const ground = checkUnit(fit({ heights: [lowest, Infinity] }));
    if (ground) memory?.observe(ground.plane.offset);
    const height = memory?.height;
    if (height === undefined) return ground;
    if (ground && Math.abs(ground.plane.offset - height) <= learnt * height) return ground;
    return fit({ height, heights: [(1 - learnt) * height, (1 + learnt) * height] });
  }

  return (image, context) => {
    const { baseFromCamera = options.mount && baseFromCameraOf(options.mount), baseMayBeRaised } =
      context;
    const mounted = baseFromCamera && groundOfMount(baseFromCamera);
    const height = options.cameraHeight ?? (baseMayBeRaised ? undefined : mounted?.offset);
    const fit: Fit = (prior) =>
      runGroundFitter(fitter, image, { up: mounted?.normal, maxSlope, ...prior });
    // A raised base still shows how low the camera cannot be, which rules out a table top.
    const ground =
      height === undefined
        ? guess(fit, (mounted?.offset ?? 0) - trusted)
        : atKnownHeight(fit, height);
    if (!ground) {
      const plane: Plane = {
        normal: mounted?.normal ?? [0, -1, 0],
        offset: height ?? memory?.height ?? mounted?.offset ?? 0,
      };
      return { plane, view: level(image, plane) };
    }
    isUnitProven = memory !== undefined;
    const source = mounted
      ? 'mount'
      : height !== undefined
        ? 'height'
        : memory
          ? 'stream'
          : 'frame';
    return { source, plane: ground.plane, view: level(image, ground.plane, ground) };
  };
}
