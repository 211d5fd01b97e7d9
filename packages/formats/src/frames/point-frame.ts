import { optionError } from '@scenewise/errors';
import { checkCamera, compose, identity, invert, scale } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { FrameOptions, PointFrame } from '@scenewise/plugin-api';
import { refuse } from '../refuse.js';
import { axesByName, orientationOf, toOptical } from './axes.js';
import type { Axes } from './axes.js';
import { cameraFromCalibration } from './camera-info.js';
import { placesOfMount, turned } from './camera-places.js';
import type { PointCloud } from './cloud.js';
import { exact, fitGrid, sampleGrid, withoutWildPoints } from './grid-fit.js';
import type { GridFit } from './grid-fit.js';
import { checkDepthScale } from './image-frame.js';
import { elsewhere, isPiledUp, placeInView, refuseElsewhere } from './loose-cloud.js';
import { projectCloud } from './project-cloud.js';
import { transformPoints } from './transform-points.js';

/** A cloud as a frame, and where the optical frame was found to be among the stored points. */
export interface OrientedFrame {
  frame: PointFrame;
  cloudFromCamera: Pose;
}

/** Where the camera is among the stored points. With no `place`, it is at their origin. */
interface Placing {
  place?: Pose;
  axes: Axes;
}

/** The most that real lenses and noise leave, as a share of the grid's size. */
const mostMisfit = 0.01;
/** A later place must leave less than this share of an earlier one's misfit. */
const clearlyBetter = 0.7;

/**
 * Turns a cloud into the optical frame. One with no grid is projected through the camera.
 * `otherPlaces` is asked where else the camera may be, if the cloud's own hints do not fit.
 */
export function toPointFrame(
  stored: PointCloud,
  options: FrameOptions,
  otherPlaces: () => Pose[] = () => [],
): OrientedFrame {
  const { calibration, baseFromCamera, depthScale = 1 } = options;
  checkDepthScale(depthScale);
  const { width, height, amplitude, viewpoint } = stored;
  if (width * height === 0) refuse('The cloud holds no points.');
  const given = namedAxes(options.axes);
  const mounts = (baseFromCamera ? placesOfMount(baseFromCamera) : []).map((place) => ({
    ...place,
    position: scale(place.position, 1 / depthScale),
  }));
  // Some writers move the points into the frame of the viewpoint, and others only note it.
  const stated = viewpoint ? [viewpoint, undefined] : [undefined];

  const hasGrid = width > 1 && height > 1;
  const onGrid = hasGrid
    ? (placeByGrid(stored, [...stated, ...mounts], given) ?? placeByGrid(stored, otherPlaces()))
    : undefined;
  if (onGrid) {
    const points = withoutWildPoints({
      width,
      height,
      points: opticalOf(stored, onGrid, depthScale),
    });
    const frame: PointFrame = { kind: 'points', width, height, points };
    return { frame: amplitude ? { ...frame, amplitude } : frame, cloudFromCamera: poseOf(onGrid) };
  }

  const camera = options.camera ?? (calibration && cameraFromCalibration(calibration));
  if (hasGrid && (!camera || (camera.width === width && camera.height === height)))
    refuse(
      `The cloud's ${width}x${height} grid is not the image of a camera at its origin. ${elsewhere} --axes takes it as it is.`,
    );
  if (!camera) {
    refuse(
      `The cloud holds ${width * height} unorganised points, with no image grid. Give the camera's calibration with --camera, and they will be projected.`,
    );
  }
  checkCamera(camera);
  const { optical, body, opengl } = axesByName;
  const placings: Placing[] = [
    ...stated.flatMap((place) =>
      (given ? [given] : [optical, body, opengl]).map((axes) => ({ place, axes })),
    ),
    ...mounts.map((place) => ({ place, axes: optical })),
  ];
  const poses = placings.map(poseOf);
  const projectFrom = (candidates: Pose[]): OrientedFrame | undefined => {
    const cloudFromCamera = placeInView(stored.points, camera, candidates);
    const points = opticalOf(stored, placings[poses.indexOf(cloudFromCamera)], depthScale);
    const frame = projectCloud(points, amplitude, camera);
    return isPiledUp(points, frame, camera) ? undefined : { frame, cloudFromCamera };
  };
  const fromMount = (): OrientedFrame | undefined =>
    baseFromCamera && projectFrom(poses.slice(-mounts.length));
  return projectFrom(poses) ?? fromMount() ?? refuseElsewhere();
}

function namedAxes(name: FrameOptions['axes']): Axes | undefined {
  if (name === undefined || Object.hasOwn(axesByName, name)) return name && axesByName[name];
  throw optionError('--axes', name, `one of ${Object.keys(axesByName).join(', ')}`);
}

/** The first of the places from which the grid looks most like a camera's image, if any does. */
function placeByGrid(
  cloud: PointCloud,
  places: readonly (Pose | undefined)[],
  given?: Axes,
): Placing | undefined {
  const sample = sampleGrid(cloud);
  if (!sample) return { place: places[0], axes: given ?? axesByName.optical };
  let best: (Placing & GridFit) | undefined;
  for (const place of places) {
    const points = place ? transformPoints(invert(place), sample.points) : sample.points;
    const fit = fitGrid({ ...sample, points }, cloud);
    if (!best || fit.misfit < clearlyBetter * best.misfit) best = { ...fit, place };
    if (best.misfit <= exact) break;
  }
  if (best && best.misfit <= mostMisfit && !best.isTurned)
    return given && best.place === places[0] ? { ...best, axes: given } : best;
  return given && { place: places[0], axes: given };
}

function poseOf({ place = identity(), axes }: Placing): Pose {
  return compose(place, turned(orientationOf(axes)));
}

function opticalOf({ points }: PointCloud, { place, axes }: Placing, factor: number): Float32Array {
  return toOptical(place ? transformPoints(invert(place), points) : points, axes, factor);
}
