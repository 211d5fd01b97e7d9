// A robot in a hall, whose frames go straight to the jobs of `serve`.
import { cameraWithFieldOfView, compose, fromRollPitchYaw } from '@scenewise/geometry';
import { createDepthSensor, mountCamera, Random, solid } from '@scenewise/simulator';
import { detectorOf } from '../../obstacles/src/detector.fixture.js';
import { cameraJobs } from './node/camera-jobs.js';

export const [unknown, free, occupied] = [-1, 0, 100];

const sensor = createDepthSensor({
  camera: cameraWithFieldOfView(160, 120, 1.2),
  noise: 0.001,
  maxRange: 8,
});
const mounts = {
  front: mountCamera({ x: 0.2, height: 0.6, pitch: 0.35 }),
  rear: mountCamera({ x: -0.2, height: 0.4, pitch: 0.25, yaw: Math.PI }),
};

/** The robot stands at (1, 2) and looks along +y, so that no mix-up of axes goes unseen. */
const base = { position: [1, 2, 0], orientation: fromRollPitchYaw(0, 0, Math.PI / 2) };
export const hall = {
  shapes: [solid('box', [0.3, 0.3, 0.12], [1, 3.8, 0]), solid('box', [0.5, 0.5, 0.6], [0, 5.5, 0])],
};
export const empty = { shapes: [] };
/** Places in the hall, each as x, y and a radius. */
export const [box, crate, floor] = [
  [1, 3.7, 0.15],
  [0, 5.25, 0.3],
  [1.4, 3.3, 0.05],
];

/** A frame as tf places it in `fixed`, whose origin lies `shift` metres along -x. `null` is no odometry. */
export function frameAt(time, options = {}) {
  const { camera = 'front', world = hall, fixed = 'odom', shift = 0 } = options;
  const { isMounted = true, isCovered = false } = options;
  const mount = mounts[camera];
  const { frame } = sensor.capture(world, compose(base, mount), new Random(Math.round(10 * time)));
  if (isCovered) frame.values.fill(0);
  const worldFromBase = { ...base, position: [1 + shift, 2, 0] };
  return {
    topic: `/${camera}`,
    frame: { ...frame, time, frameId: camera },
    ...(isMounted && { baseFromCamera: mount }),
    ...(fixed && {
      world: {
        frameId: fixed,
        worldFromCamera: compose(worldFromBase, mount),
        base: { frameId: 'base_footprint', worldFromBase },
      },
    }),
  };
}

export function streamDetector() {
  const detector = detectorOf({ classifier: 'geometric' });
  return {
    detect: ({ frame, baseFromCamera }, request) =>
      detector.detect(frame, { ...request, baseFromCamera }),
  };
}

/** The messages that jobs have given, by their own names. */
export function outbox() {
  const all = [];
  const on = (name) =>
    all.filter(({ topic }) => topic === `/scenewise/${name}`).map(({ message }) => message);
  return {
    post: (messages) => void all.push(...messages),
    on,
    jsonOn: (name) => on(name).map(({ data }) => JSON.parse(data)),
  };
}

/** Each frame takes 0.1 s of the robot's clock, or as long `after` the last as it says, whatever its stamp. */
export function startCameras({ cameras = ['front'], isHeard = () => true, ...options } = {}) {
  const [{ post, on, jsonOn }, warnings] = [outbox(), new Array<string>()];
  const jobs = cameraJobs(streamDetector, {
    topics: cameras.map((name) => `/${name}`),
    onWarning: (message) => warnings.push(message),
    ...options,
  });
  let now = 0;
  /** Gives the frame's status. */
  const see = (time, { fault, after = 0.1, ...frameOptions } = {}) => {
    const turn = { now: (now += after), isHeard, fault };
    const job = jobs[cameras.indexOf(frameOptions.camera ?? 'front')];
    post(job.handle(frameAt(time, frameOptions), turn));
    return turn.fault?.status ?? 'ok';
  };
  return {
    jobs,
    post,
    on,
    jsonOn,
    warnings,
    see,
    /** Five frames of each camera, from `start` to 0.4 s later. */
    watch: (start, frameOptions = {}) => {
      for (let step = 0; step < 5; step++)
        for (const camera of cameras) see(start + step / 10, { camera, ...frameOptions });
    },
    wait: (seconds) => post(jobs[0].idle({ now: (now += seconds) })),
    /** The values of the latest grid's cells at a place, each once. */
    cellsAt: (place) => cellsAt(on('map').at(-1), place),
  };
}

function cellsAt({ info: { resolution, width, origin }, data }, [x, y, radius]) {
  const found = Array.from(data).filter((_, cell) => {
    const cellX = origin.position.x + ((cell % width) + 0.5) * resolution;
    const cellY = origin.position.y + (Math.floor(cell / width) + 0.5) * resolution;
    return Math.hypot(cellX - x, cellY - y) <= radius;
  });
  return found.length > 0 ? [...new Set(found)] : [unknown];
}
