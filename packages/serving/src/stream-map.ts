import { plural, quote } from '@scenewise/errors';
import { compose } from '@scenewise/geometry';
import { createMap } from '@scenewise/mapping';
import type { Area, Fusion, MapOptions, ObstacleMap } from '@scenewise/mapping';
import { markingOnly, trustedPart, unknownScan, withoutFree } from '@scenewise/obstacles';
import type { Detection, Scan } from '@scenewise/obstacles';
import { clockJump, levelFrameOf } from '@scenewise/ros';
import type { MapView, PlacedFrame, WorldPose } from '@scenewise/ros';
import { knownAreaOf } from './known-area.js';

export interface FrameResult {
  source: PlacedFrame;
  detection: Detection;
}

export interface StreamMapOptions {
  map?: MapOptions;
  onWarning?: (message: string) => void;
}

/** A part that is false is left out of a view, which saves making it. */
export interface ViewParts {
  scan?: boolean;
  obstacles?: boolean;
}

/** A map, for as long as one clock and one fixed frame last. */
export interface MapEpoch {
  map: ObstacleMap;
  /** The fixed frame. Undefined until a frame has had a pose. */
  frameId?: string;
  /** What became of its frames. */
  frames: Partial<Record<Fusion, number>>;
}

/** A camera's last frame, and the map epoch that it belonged to. */
interface Camera {
  time: number;
  frameId?: string;
  epoch?: MapEpoch;
}

/** Seconds between grids, which are far larger than the scan and the obstacles. */
export const gridPeriod = 0.2;
/** Seconds for which grids still cover what was cleared, since a subscriber may miss some of them. */
const clearedFor = 2;

export const guessWarning =
  'The ground is only a guess, so obstacles are marked but nothing is cleared. Publish tf from base_footprint to the camera, or give --mount or --camera-height.';

const cameraNameOf = ({ topic, frame }: PlacedFrame): string => topic ?? frame.frameId ?? '';

/** Fuses the frames of a robot's cameras as they come. Frames of two clocks or two roots never mix. */
export class StreamMap {
  epoch: MapEpoch;
  readonly #options: StreamMapOptions;
  readonly #cameras = new Map<string, Camera>();
  /** The newest frame that was news to the map. */
  #newest?: FrameResult & { world: WorldPose; time: number };
  #lastGrid?: MapView;
  #gridAt = -Infinity;
  #isGridBehind = false;
  /** What was known before the latest requests to clear. */
  #cleared?: { area: Area; until: number };
  readonly #warned = new Set<string>();

  constructor(options: StreamMapOptions = {}) {
    this.#options = options;
    this.epoch = this.#newEpoch();
  }

  #newEpoch(): MapEpoch {
    const { map, onWarning } = this.#options;
    return { map: createMap({ onWarning, ...map }), frames: {} };
  }

  /** Makes an area of the fixed frame unknown, or the whole map. */
  clear(area?: Area): void {
    const { map } = this.epoch;
    // Humble's costmap reads only the rectangle of each grid, and keeps the hazards outside it.
    if (map.time !== undefined)
      this.#cleared = { area: this.#gridArea(), until: map.time + clearedFor };
    map.clear(area);
    this.#isGridBehind = true;
  }

  /** Forgets the map, as when the robot may have started again. */
  restart(): void {
    this.epoch = this.#newEpoch();
    [this.#newest, this.#gridAt, this.#isGridBehind] = [undefined, -Infinity, false];
    this.#cleared = undefined;
  }

  /** Gives the result as it may be published: one that is guessed or stale only marks. */
  add({ source, detection: given }: FrameResult): FrameResult & { fusion: Fusion } {
    const detection = trustedPart(given);
    if (detection.ground && detection.isGroundGuessed) this.#warnOnce(guessWarning);
    for (const warning of detection.warnings) this.#warnOnce(warning, source.frame.time);
    const { time } = source.frame;
    const world = time !== undefined && this.#belongs(source, time) ? source.world : undefined;
    let fusion: Fusion = 'no-pose';
    if (world && time !== undefined) {
      const { worldFromCamera } = world;
      fusion = this.epoch.map.fuse(detection, {
        worldFromCamera,
        worldFromBase: world.base?.worldFromBase,
        time,
        camera: cameraNameOf(source),
      });
      this.epoch.frameId = world.frameId;
      // A camera that has frozen or gone blind must not make the map look current.
      if (!['stale', 'blind', 'pose-jump'].includes(fusion))
        this.#newest = { source, detection, world, time };
      this.#isGridBehind ||= fusion !== 'blind';
    }
    this.epoch.frames[fusion] = (this.epoch.frames[fusion] ?? 0) + 1;
    return { source, detection: fusion === 'stale' ? markingOnly(detection) : detection, fusion };
  }

  /** Warnings that differ only in their numbers are of one kind. */
  #warnOnce(warning: string, time?: number): void {
    const kind = warning.replace(/[\d.]/g, '');
    if (this.#warned.has(kind)) return;
    this.#warned.add(kind);
    this.#options.onWarning?.(
      time === undefined ? warning : `First at ${Number(time.toFixed(3))} s: ${warning}`,
    );
  }

  /** Whether `source` is the last frame that was news to the map. */
  isNewest(source: PlacedFrame): boolean {
    return this.#newest?.source === source;
  }

  /** The map after the frame `source`, with the grid if that is due. Undefined if it told nothing new. */
  viewAfter(source: PlacedFrame, parts: ViewParts = {}): MapView | undefined {
    if (!this.#newest || !this.isNewest(source)) return undefined;
    const { detection, world, time } = this.#newest;
    const { frameId, worldFromBase } = world.base ?? {
      frameId: levelFrameOf(source),
      worldFromBase: compose(world.worldFromCamera, detection.cameraFromLevel),
    };
    const { map, frames } = this.epoch;
    const isGridDue = time - this.#gridAt > gridPeriod - 1e-3;
    const view = isGridDue ? this.pendingGrid() : this.#emptyView();
    const scanned = (): Scan => {
      const all = map.scan(worldFromBase);
      return frames['guessed-ground'] && !frames.fused ? unknownScan(all) : all;
    };
    return (
      view && {
        ...view,
        ...(parts.scan !== false && { scan: { ...scanned(), frameId } }),
        ...(parts.obstacles !== false && { obstacles: map.obstacles() }),
      }
    );
  }

  /** The grid, if frames have changed it since it was last given. */
  pendingGrid(): MapView | undefined {
    const view = this.#isGridBehind ? this.#emptyView() : undefined;
    if (!view) return undefined;
    [this.#gridAt, this.#isGridBehind] = [view.time, false];
    return (this.#lastGrid = { ...view, grid: this.epoch.map.grid(this.#gridArea()) });
  }

  /** Most of the rolling square is unknown, and rosbridge converts a grid cell by cell. */
  #gridArea(): Area {
    const { map } = this.epoch;
    if (this.#cleared && (map.time ?? 0) > this.#cleared.until) this.#cleared = undefined;
    return knownAreaOf(map.grid(), this.#cleared?.area);
  }

  /** The latest grid with its hazards but no free floor, for when nothing keeps it current. */
  hazardGrid(): MapView | undefined {
    const view = this.pendingGrid() ?? this.#lastGrid;
    this.#gridAt = -Infinity;
    return view?.grid && { ...view, grid: withoutFree(view.grid) };
  }

  #emptyView(): MapView | undefined {
    if (!this.#newest) return undefined;
    const { source, detection, world, time } = this.#newest;
    const floor = compose(world.worldFromCamera, detection.cameraFromLevel).position[2];
    return { frameId: world.frameId, time, stamp: source.stamp, floor };
  }

  /** The first camera to show a jump or a new root starts a new map epoch. The others join when they show it too. */
  #belongs(source: PlacedFrame, time: number): boolean {
    const name = cameraNameOf(source);
    const last: Camera = this.#cameras.get(name) ?? { time, epoch: this.epoch };
    const frameId = source.world?.frameId ?? last.frameId;
    const hasJumped = time < last.time - clockJump;
    const hasNewRoot = last.frameId !== undefined && frameId !== last.frameId;
    if (
      last.epoch === this.epoch &&
      this.epoch.frameId !== undefined &&
      (hasJumped || hasNewRoot)
    ) {
      this.#startAgain(
        hasJumped
          ? `The clock jumped back by ${(last.time - time).toFixed(1)} s`
          : `tf's root is now ${quote(frameId)}, not ${quote(last.frameId)} (--fixed-frame holds one frame)`,
      );
    }
    const { epoch } = this;
    const isInTime =
      last.epoch === epoch || hasJumped || time <= (epoch.map.time ?? time) + clockJump;
    const belongs = isInTime && (frameId ?? epoch.frameId) === (epoch.frameId ?? frameId);
    this.#cameras.set(name, { time, frameId, epoch: belongs ? epoch : undefined });
    return belongs;
  }

  #startAgain(cause: string): void {
    const count = Object.values(this.epoch.frames).reduce((sum, frames) => sum + frames);
    this.#options.onWarning?.(
      `${cause}, so the map starts again without its ${plural(count, 'earlier frame')}.`,
    );
    this.restart();
  }
}
