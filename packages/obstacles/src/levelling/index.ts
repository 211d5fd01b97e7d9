import { toRadians } from '@scenewise/geometry';
import type { Plane, Pose } from '@scenewise/geometry';
import { facetFitter, mountedGround } from '@scenewise/ground';
import { leastPixelsOf } from '../outputs/regions.js';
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
  /** Whether the camera's height is only a guess, so that what seems to be floor may be a table top. */
  isGuess: boolean;
  /** Whether the plane was fitted to floor in the frame, and is not merely where the mount or the height puts it. */
  isFitted: boolean;
  /** Why it was not. */
  warning?: string;
  /** With no ground, the best guess: it only gives the level frame its axes. */
  plane: Plane;
  /** With no ground, it has no elevation or relief. */
  view: GroundView;
}

type Fit = (prior: Pick<GroundPrior, 'up' | 'height' | 'heights'>) => Ground | undefined;

const facets = { name: 'ground/facets', options: {}, product: facetFitter };
const maxSlopeDegrees = 15;
/** Metres by which the ground may lie off a known height, and the share by which off a learnt one. */
const trusted = 0.06;
const learnt = 0.1;
/** A camera that seems to be more metres than this above the ground has the wrong unit of depth. */
const highest = 4;
/** A level surface that is more metres than this above the given ground is no table, but the floor itself. */
const farOff = 1;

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

  function atKnownHeight(
    image: RangeImage,
    fit: Fit,
    height: number,
    up?: Plane['normal'],
  ): Levelling {
    const source = up ? 'mount' : 'height';
    const fitted = fit({ up, height, heights: [height - trusted, height + trusted] });
    const answer = { isGuess: false, isFitted: !!fitted };
    if (fitted)
      return { ...answer, source, plane: fitted.plane, view: level(image, fitted.plane, fitted) };

    const other = checkUnit(fit({ up, heights: [0, Infinity] }));
    const plane: Plane = { normal: up ?? other?.plane.normal ?? [0, -1, 0], offset: height };
    const warning = misfitOf(source, height, other);
    // A lower level that fills the view lies past an edge, so the robot's own ground is parallel to it.
    const isPastEdge = other !== undefined && other.plane.offset > height;
    if (up || isPastEdge) {
      const view = level(image, plane, { ...mountedGround(plane), warp: other?.warp });
      if (isPastEdge || reachesFloor(view)) return { ...answer, source, warning, plane, view };
    }
    // The height may be wrong, so nothing is left out for standing too high above it.
    const seen =
      other && height - other.plane.offset > farOff
        ? { ...plane, offset: other.plane.offset }
        : plane;
    return { ...answer, warning: other && warning, plane: seen, view: level(image, seen) };
  }

  /** A raised base shows how low the camera cannot be, and confirms the ground that proves to lie on it. */
  function guess(image: RangeImage, fit: Fit, base?: Plane): Levelling {
    const up = base?.normal;
    let ground = checkUnit(fit({ up, heights: [(base?.offset ?? 0) - trusted, Infinity] }));
    if (ground) memory?.observe(ground.plane.offset);
    const height = memory?.height ?? ground?.plane.offset;
    if (
      height !== undefined &&
      !(ground && Math.abs(ground.plane.offset - height) <= learnt * height)
    )
      ground = fit({ up, height, heights: [(1 - learnt) * height, (1 + learnt) * height] });
    const plane: Plane = ground?.plane ?? {
      normal: up ?? [0, -1, 0],
      offset: height ?? base?.offset ?? 0,
    };
    const isOnBase = (offset = NaN): boolean => Math.abs(offset - (base?.offset ?? NaN)) <= trusted;
    const isGuess = !(isOnBase(height) && isOnBase(plane.offset));
    const source = ground && (isGuess ? (memory ? 'stream' : 'frame') : 'mount');
    return { source, isGuess, isFitted: !!ground, plane, view: level(image, plane, ground) };
  }

  return (image, context) => {
    const { baseFromCamera = options.mount && baseFromCameraOf(options.mount), baseMayBeRaised } =
      context;
    const mounted = baseFromCamera && groundOfMount(baseFromCamera);
    const height = options.cameraHeight ?? (baseMayBeRaised ? undefined : mounted?.offset);
    const fit: Fit = (prior) => runGroundFitter(fitter, image, { maxSlope, ...prior });
    const levelling =
      height === undefined
        ? guess(image, fit, mounted)
        : atKnownHeight(image, fit, height, mounted?.normal);
    isUnitProven ||= memory !== undefined && levelling.isFitted;
    return levelling;
  };
}

/** Whether more than a speck of the view lies as low as the ground may. */
function reachesFloor(view: GroundView): boolean {
  let missing = leastPixelsOf(view);
  for (let at = view.z.length - 1; at >= 0 && missing > 0; at--)
    if (view.z[at] < trusted) missing--;
  return missing <= 0;
}

function misfitOf(source: GroundSource, height: number, other: Ground | undefined): string {
  if (!other) return "Too little floor is in view, so the ground is the mount's plane.";
  const given = source === 'mount' ? "The mount's height and tilt do" : "The camera's height does";
  return `${given} not fit the frame: the floor should be ${height.toFixed(2)} m below the camera, but the level surface in view is ${other.plane.offset.toFixed(2)} m below it. Either that is not the robot's floor, or the ${source} is wrong.`;
}
