import { ScenewiseError } from '@scenewise/errors';
import { toDegrees } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Detection, Scan } from '@scenewise/obstacles';
import { Cells } from './cells.js';
import { cameraPoseOf, checkPose, checkTime } from './frame-origin.js';
import type { FrameOrigin, Fusion } from './frame-origin.js';
import { clearHazards } from './fusion/clearing.js';
import { assumeFloor, markHazards, weighFloor } from './fusion/evidence.js';
import { SightLines } from './fusion/sight-lines.js';
import { TopView } from './fusion/top-view.js';
import { blindRadiusOf, tiltOf, viewOf } from './fusion/view.js';
import type { View } from './fusion/view.js';
import { History } from './history.js';
import { Lattice } from './lattice.js';
import { settingsOf } from './options.js';
import type { MapOptions, Settings } from './options.js';
import { forCellsUnder, reachOf } from './reading/footprint.js';
import type { Footprint } from './reading/footprint.js';
import { gridOf, wholeGridOf } from './reading/grid.js';
import type { Area, MapGrid, WholeGrid } from './reading/grid.js';
import { placeOf } from './reading/place.js';
import type { Place } from './reading/place.js';
import { scanOf } from './reading/scan.js';
import type { BlindSpot, MapScanOptions } from './reading/scan.js';
import { stopOf } from './reading/stop-distance.js';
import type { Motion, Stop, StopOptions } from './reading/stop-distance.js';
import { listObstacles } from './tracking/obstacle-list.js';
import type { TrackedObstacle } from './tracking/obstacle-list.js';
import { Tracker } from './tracking/tracker.js';

/** Remembers what cameras have seen, in a fixed frame with z up. Every answer is the caller's to keep. */
export interface ObstacleMap {
  /** Seconds: the latest time that the map has been given. Undefined before the first. */
  readonly time: number | undefined;
  /** Adds a detection that was made with `samples: true`. */
  fuse(detection: Detection, origin: FrameOrigin): Fusion;
  /** Moves the clock on with no frame, so that free space ages while the cameras are silent. */
  advance(time: number): void;
  /** Calls the floor under a footprint free, such as that round a robot's start. It clears no hazard. */
  assumeFree(worldFromBase: Pose, footprint: Footprint): void;
  /** The rolling square, or the cells that an area touches. */
  grid(area?: Area): MapGrid;
  /** All that `history` keeps of the drive. Floor does not age in it, so it is for export only. */
  wholeGrid(): WholeGrid;
  /** Beams all round a pose, with angles from its x axis. */
  scan(worldFromBase: Pose, options?: MapScanOptions): Scan;
  obstacles(): TrackedObstacle[];
  /** How far a footprint can go on at a velocity before it leaves free floor. */
  stopDistance(
    worldFromBase: Pose,
    footprint: Footprint,
    velocity: Motion,
    options?: StopOptions,
  ): Stop;
}

export function createMap(options: MapOptions = {}): ObstacleMap {
  return new RollingMap(settingsOf(options));
}

/** Radians by which the ground may lean in the fixed frame. More means that the pose is of another frame. */
const mostTilt = Math.PI / 3;
/** Seconds for which a camera that has fallen silent is remembered. */
const cameraMemory = 10;

class RollingMap implements ObstacleMap {
  time: number | undefined;
  readonly #settings: Settings;
  readonly #cells: Cells;
  readonly #history: History;
  readonly #top: TopView;
  readonly #lines: SightLines;
  readonly #tracker: Tracker;
  /** Each camera's newest frame. */
  readonly #cameras = new Map<string, BlindSpot & { time: number }>();

  constructor(settings: Settings) {
    const lattice = new Lattice(settings.resolution, settings.size, settings.range);
    this.#settings = settings;
    this.#cells = new Cells(lattice);
    this.#history = new History(this.#cells, settings.history);
    this.#top = new TopView(lattice, settings.range);
    this.#lines = new SightLines(this.#cells);
    this.#tracker = new Tracker(this.#cells);
  }

  fuse(detection: Detection, origin: FrameOrigin = {}): Fusion {
    const { samples, status, ground, frameId = '' } = detection;
    if (!samples) {
      throw new ScenewiseError(
        'invalid-input',
        'The detection has no samples, which a map needs. Call detect(frame, { samples: true }).',
      );
    }
    const time = checkTime(origin.time ?? detection.time);
    const pose = cameraPoseOf(detection, origin, this.#settings.resolution);
    const view = pose && viewOf(detection, samples, pose, time, origin.camera ?? frameId);
    const isGuessed = ground?.source === 'stream' || ground?.source === 'frame';
    if (view && ground && !isGuessed) checkUpright(view);
    this.advance(time);
    if (!view) return 'no-pose';
    if (status === 'blind') return 'blind';
    const isStale = !this.#admit(view);
    const fusion = isStale
      ? 'stale'
      : !ground
        ? 'no-ground'
        : isGuessed
          ? 'guessed-ground'
          : 'fused';
    this.#add(view, fusion);
    return fusion;
  }

  #add(view: View, fusion: Fusion): void {
    const [cells, top, { range }] = [this.#cells, this.#top, this.#settings];
    this.#history.follow(view.eye[0], view.eye[1], range);
    top.draw(view);
    const newcomers = markHazards(cells, top, view, fusion === 'stale');
    if (fusion === 'stale') return;
    this.#tracker.follow(top, view, newcomers);
    if (fusion === 'fused') clearHazards(cells, top, this.#lines, view, range);
    weighFloor(cells, top, view.time, fusion === 'fused');
  }

  /** Whether a frame is news: not far behind the clock, and not a repeat from a camera that has frozen. */
  #admit(view: View): boolean {
    const { time, camera, eye } = view;
    const { staleSeconds, resolution } = this.#settings;
    const last = this.#cameras.get(camera)?.time ?? -Infinity;
    if (time <= last || time < (this.time ?? time) - staleSeconds) return false;
    const radius = Math.min(blindRadiusOf(view) + 2 * resolution, this.#settings.range);
    this.#cameras.set(camera, { time, x: eye[0], y: eye[1], radius });
    return true;
  }

  advance(time: number): void {
    const now = Math.max(checkTime(time), this.time ?? time);
    if (this.time === undefined) this.#dateAssumptions(now);
    this.time = now;
    this.#tracker.expire(now);
    for (const [name, camera] of this.#cameras)
      if (now - camera.time > cameraMemory) this.#cameras.delete(name);
  }

  /** Floor that was assumed free before the clock had started ages from its start. */
  #dateAssumptions(time: number): void {
    const { trust, floorSeenAt } = this.#cells;
    for (let cell = 0; cell < trust.length; cell++) if (trust[cell] > 0) floorSeenAt[cell] = time;
  }

  assumeFree(worldFromBase: Pose, footprint: Footprint): void {
    const { lattice } = this.#cells;
    const place = this.#placeOf(worldFromBase);
    this.#history.follow(place.x, place.y, Math.min(reachOf(footprint), this.#settings.range));
    forCellsUnder(lattice, footprint, place, (column, row) => {
      if (lattice.holds(column, row))
        assumeFloor(this.#cells, lattice.cellAt(column, row), this.time ?? 0);
    });
  }

  grid(area?: Area): MapGrid {
    return gridOf(this.#cells, this.#freeSince, area);
  }

  wholeGrid(): WholeGrid {
    return wholeGridOf(this.#cells, this.#history);
  }

  scan(worldFromBase: Pose, { beams, range = this.#settings.range }: MapScanOptions = {}): Scan {
    const [place, blindSpots] = [this.#placeOf(worldFromBase), [...this.#cameras.values()]];
    return scanOf(this.#cells, this.#freeSince, place, blindSpots, { beams, range });
  }

  obstacles(): TrackedObstacle[] {
    return listObstacles(this.#cells, this.#tracker);
  }

  stopDistance(
    worldFromBase: Pose,
    footprint: Footprint,
    velocity: Motion,
    { range = this.#settings.range, unknown }: StopOptions = {},
  ): Stop {
    const place = this.#placeOf(worldFromBase);
    return stopOf(this.#cells, this.#freeSince, place, footprint, velocity, { range, unknown });
  }

  get #freeSince(): number {
    return (this.time ?? 0) - this.#settings.freeSeconds;
  }

  #placeOf(worldFromBase: Pose): Place {
    return placeOf(checkPose('worldFromBase', worldFromBase, this.#settings.resolution));
  }
}

function checkUpright(view: View): void {
  const tilt = tiltOf(view);
  if (tilt <= mostTilt) return;
  throw new ScenewiseError(
    'invalid-input',
    `By this pose, the ground in the frame leans ${Math.round(toDegrees(tilt))} degrees. The fixed frame must have z up, and worldFromCamera must be the pose of the optical frame (z forward, y down).`,
  );
}
