import { optionError } from '@scenewise/errors';
import { checkCamera, compose, identity, invert, rotate } from '@scenewise/geometry';
import type { Camera, Pose } from '@scenewise/geometry';
import type { FrameOptions, PointFrame } from '@scenewise/plugin-api';
import { inferAxes, NAMED_AXES, orientationOf, toOptical } from './axes.js';
import type { Axes } from './axes.js';
import type { PointCloud } from './cloud.js';
import { checkDepthScale } from './image-frame.js';
import { countInView, projectCloud, samplePoints } from './project-cloud.js';
import { refuse } from '../refuse.js';

/** A cloud as a frame, and where the optical frame was found to be among the stored points. */
export interface OrientedFrame {
  frame: PointFrame;
  cloudFromCamera: Pose;
}

/** Turns a cloud into the optical frame. One with no grid is projected through the camera. */
export function toPointFrame(stored: PointCloud, options: FrameOptions): OrientedFrame {
  const { camera, depthScale = 1 } = options;
  checkDepthScale(depthScale);
  const { width, height, amplitude, viewpoint } = stored;
  if (width * height === 0) refuse('The cloud holds no points.');
  const points = viewpoint ? transformPoints(invert(viewpoint), stored.points) : stored.points;
  const given = namedAxes(options.axes);
  const poseOf = (axes: Axes): Pose =>
    compose(viewpoint ?? identity(), { position: [0, 0, 0], orientation: orientationOf(axes) });

  const hasGrid = width > 1 && height > 1;
  const gridAxes = hasGrid ? (given ?? inferAxes({ width, height, points })) : undefined;
  if (gridAxes) {
    const optical = toOptical(points, gridAxes, depthScale);
    const frame: PointFrame = { kind: 'points', width, height, points: optical };
    return {
      frame: amplitude ? { ...frame, amplitude } : frame,
      cloudFromCamera: poseOf(gridAxes),
    };
  }
  if (!camera) {
    const found = hasGrid
      ? `The cloud's ${width}x${height} grid is not the image of a camera at its origin.`
      : `The cloud holds ${width * height} unorganised points, with no image grid.`;
    refuse(`${found} Give the camera's calibration with --camera, and they will be projected.`);
  }
  checkCamera(camera);
  const axes = axesInView(points, camera, given ? [given] : [NAMED_AXES.optical, NAMED_AXES.body]);
  return {
    frame: projectCloud(toOptical(points, axes, depthScale), amplitude, camera),
    cloudFromCamera: poseOf(axes),
  };
}

function namedAxes(name: FrameOptions['axes']): Axes | undefined {
  if (name === undefined || Object.hasOwn(NAMED_AXES, name)) return name && NAMED_AXES[name];
  throw optionError('--axes', name, `one of ${Object.keys(NAMED_AXES).join(', ')}`);
}

/** The first of the candidates under which the camera sees the most points. */
function axesInView(points: Float32Array, camera: Camera, candidates: Axes[]): Axes {
  const sample = samplePoints(points);
  const counts = candidates.map((axes) => countInView(toOptical(sample, axes), camera));
  const most = Math.max(...counts);
  if (most === 0 && points.some((value) => value !== 0 && Number.isFinite(value))) {
    refuse(
      `The camera sees none of the cloud's ${points.length / 3} points. They must be in the camera's own frame.`,
    );
  }
  return candidates[counts.indexOf(most)];
}

/** The points, given in frame b, in frame a. */
export function transformPoints(
  { position, orientation }: Pose,
  points: Float32Array,
): Float32Array {
  const x = rotate(orientation, [1, 0, 0]);
  const y = rotate(orientation, [0, 1, 0]);
  const z = rotate(orientation, [0, 0, 1]);
  const moved = new Float32Array(points.length);
  for (let at = 0; at < points.length; at += 3) {
    for (let i = 0; i < 3; i++) {
      moved[at + i] =
        position[i] + x[i] * points[at] + y[i] * points[at + 1] + z[i] * points[at + 2];
    }
  }
  return moved;
}
