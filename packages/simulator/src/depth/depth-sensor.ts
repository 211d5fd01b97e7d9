import { cameraWithFieldOfView, checkCamera, toRadians } from '@scenewise/geometry';
import type { Camera } from '@scenewise/geometry';
import { castWorld, checkWorld } from './cast.js';
import { PixelNoise, truthOf } from './sensor.js';
import type { Sensor } from './sensor.js';
import { View } from './view.js';

export interface DepthSensorOptions {
  /** By default 640x480 and 63 degrees wide, like a Kinect. */
  camera?: Camera;
  /** The deviation of depth at 1 m; it grows with the square of depth. A Kinect has 0.0015. */
  noise?: number;
  /** Depth is rounded to multiples of this. */
  step?: number;
  /** From this range on, a pixel reads +Infinity: nothing in range. */
  maxRange?: number;
}

/** A plain depth camera, with frames in metres. With no options it is exact. */
export function createDepthSensor({
  camera = cameraWithFieldOfView(640, 480, toRadians(63)),
  noise = 0,
  step = 0,
  maxRange = Infinity,
}: DepthSensorOptions = {}): Sensor {
  checkCamera(camera);
  const view = new View(camera);
  const normal = new PixelNoise();
  return {
    camera,
    capture(world, worldFromCamera, random) {
      checkWorld(world);
      castWorld(view, world, worldFromCamera);
      normal.seed(random);
      const truth = truthOf(view, maxRange);
      const values = new Float32Array(view.depths.length).fill(Infinity);
      for (let pixel = 0; pixel < values.length; pixel++) {
        if (truth.ranges[pixel] >= maxRange) continue;
        const exact = view.depths[pixel];
        const depth = exact + noise * exact * exact * normal.next();
        values[pixel] = Math.max(0, step > 0 ? step * Math.round(depth / step) : depth);
      }
      const { width, height } = camera;
      return { frame: { kind: 'depth', width, height, values, camera }, ...truth };
    },
  };
}
