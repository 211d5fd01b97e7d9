import { ScenewiseError } from '@scenewise/errors';
import { toDegrees } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Detection, Scan } from '@scenewise/obstacles';
import { Cameras } from './cameras.js';
import { Cells } from './cells.js';
import { cameraPoseOf, checkPose, checkTime } from './frame-origin.js';
import type { FrameOrigin, Fusion } from './frame-origin.js';
import { clearHazards } from './fusion/clearing.js';
import { addFloor, addHazards, assumeFloor } from './fusion/evidence.js';
import { SightLines } from './fusion/sight-lines.js';
import { Sightings } from './fusion/sightings.js';
import { tiltOf, viewOf } from './fusion/view.js';
import type { View } from './fusion/view.js';
import { History } from './history.js';
import { Lattice } from './lattice.js';
import { settingsOf } from './options.js';
import type { MapOptions, Settings } from './options.js';
import { PoseJumps } from './pose-jumps.js';
import { forCellsUnder, forCellsWithin, reachOf } from './reading/footprint.js';
import type { Footprint } from './reading/footprint.js';
import { gridOf, linesOf, wholeGridOf } from './reading/grid.js';
import type { Area, MapGrid, WholeGrid } from './reading/grid.js';
import { placeOf } from './reading/place.js';
import type { Place } from './reading/place.js';
import { scanOf } from './reading/scan.js';
import type { MapScanOptions } from './reading/scan.js';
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
  /** Forgets the hazards and the floor in an area, or everywhere. They are unknown until they are seen again. */
  clear(area?: Area): void;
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
const everywhere: Area = { min: [-Infinity, -Infinity], max: [Infinity, Infinity] };

class RollingMap implements ObstacleMap {
  time: number | undefined;
  readonly #settings: Settings;
  readonly #cells: Cells;
  readonly #history: History;
  readonly #top: Sightings;
  readonly #lines: SightLines;
  readonly #tracker: Tracker;
  readonly #cameras: Cameras;
  readonly #jumps: PoseJumps;

  constructor(settings: Settings) {
    const lattice = new Lattice(settings.resolution, settings.size, settings.range);
    this.#settings = settings;
    this.#cells = new Cells(lattice);
    this.#history = new History(this.#cells, settings.history);
    this.#top = new Sightings(lattice, settings.range);
    this.#lines = new SightLines(this.#cells);
    this.#tracker = new Tracker(this.#cells);
    this.#cameras = new Cameras(settings);
    this.#jumps = new PoseJumps(settings.onWarning);
  }

  fuse(detection: Detection, origin: FrameOrigin = {}): Fusion {
    const { samples, status, ground, isGroundGuessed, frameId = '' } = detection;
    if (!samples) {
      throw new ScenewiseError(
        'invalid-input',
        'The detection has no samples, which a map needs. Call detect(frame, { samples: true }).',
      );
    }
    const time = checkTime(origin.time ?? detection.time);
    const pose = cameraPoseOf(detection, origin, this.#settings.resolution);
    const view = pose && viewOf(detection, samples, pose, time, origin.camera ?? frameId);
    if (view && ground && !isGroundGuessed) checkUpright(view);
    this.advance(time);
    if (!view) return 'no-pose';
    const verdict = this.#jumps.judge(view.eye, time);
    if (verdict === 'left-out') return 'pose-jump';
    if (verdict === 'restarted') this.clear();

    const isBlind = status === 'blind';
    const isStale = !isBlind && !this.#cameras.admit(view, this.time ?? time);
    this.#add(view, isStale);
    if (!isStale)
      this.#passThrough(origin.worldFromBase ?? { position: view.eye, orientation: undefined });
    if (isBlind || isStale) return isBlind ? 'blind' : 'stale';
    if (ground && isGroundGuessed) return 'guessed-ground';
    return samples.trust > 0 ? 'fused' : 'no-ground';
  }

  #add(view: View, isStale: boolean): void {
    const [cells, top, { range }] = [this.#cells, this.#top, this.#settings];
    const { trust } = view.samples;
    this.#history.follow(view.eye[0], view.eye[1], range);
    top.place(view);
    const newcomers = addHazards(cells, top, view, isStale);
    if (isStale) return;
    this.#tracker.follow(top, view, newcomers);
    if (trust > 0) clearHazards(cells, top, this.#lines, view, range);
    addFloor(cells, top, view);
  }

  /** Nothing else is where the robot's own body is. With no pose of the base, a round one is under the camera. */
  #passThrough({ position, orientation }: Pick<Pose, 'position'> & Partial<Pose>): void {
    const [cells, { footprint }] = [this.#cells, this.#settings];
    if (!footprint || !(orientation || 'radius' in footprint)) return;
    const place = this.#placeOf({ position, orientation: orientation ?? [0, 0, 0, 1] });
    forCellsWithin(cells.lattice, footprint, place, (cell) => {
      cells.forget(cell);
      assumeFloor(cells, cell, this.time ?? 0);
    });
  }

  advance(time: number): void {
    const now = Math.max(checkTime(time), this.time ?? time);
    if (this.time === undefined) this.#dateAssumptions(now);
    this.time = now;
    this.#tracker.expire(now);
    this.#cameras.expire(now);
  }

  /** Floor that was assumed free before the clock had started ages from its start. */
  #dateAssumptions(time: number): void {
    const { floorOdds, floorSeenAt } = this.#cells;
    for (let cell = 0; cell < floorOdds.length; cell++)
      if (floorOdds[cell] > 0) floorSeenAt[cell] = time;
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

  clear(area: Area = everywhere): void {
    const { lattice } = this.#cells;
    const lines = linesOf(area, lattice.resolution);
    const [left, bottom, right, top] = lines;
    const { left: first, bottom: lowest, side } = lattice;
    for (let row = Math.max(bottom, lowest); row < Math.min(top, lowest + side); row++) {
      for (let column = Math.max(left, first); column < Math.min(right, first + side); column++)
        this.#cells.forget(lattice.cellAt(column, row));
    }
    this.#history.forget(lines);
  }

  grid(area?: Area): MapGrid {
    return gridOf(this.#cells, this.#freeSince, area);
  }

  wholeGrid(): WholeGrid {
    return wholeGridOf(this.#cells, this.#history);
  }

  scan(worldFromBase: Pose, { beams, range = this.#settings.range }: MapScanOptions = {}): Scan {
    const [place, blindSpots] = [this.#placeOf(worldFromBase), this.#cameras.blindSpots];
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
