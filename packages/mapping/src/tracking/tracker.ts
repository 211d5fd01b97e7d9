import { Sighting, Trait } from '@scenewise/obstacles';
import { CellKind, standing } from '../cells.js';
import type { Cells } from '../cells.js';
import type { Sightings } from '../fusion/sightings.js';
import type { View } from '../fusion/view.js';
import { createGrouper } from './groups.js';
import { fitVelocity, isSteady, latest, presentCourse } from './velocity.js';
import type { Fix } from './velocity.js';

/** A thing that is in view, or was a moment ago. */
export interface Track {
  /** Only while it moves. A thing at rest is known by its cells. */
  id?: number;
  /** The latest ones, oldest first. */
  fixes: Fix[];
  last: Fix;
  velocity: [number, number];
  /** When it was last seen to move. */
  movedAt: number;
  /** Metres from its middle within which cells are its own, while it moves. */
  radius: number;
}

/** Seconds: of fixes that tell whether a thing moves, and for which a thing is awaited or counts as moving. */
const windowSeconds = 0.8;
const patience = 1.5;
/** Metres per second. */
const speed = { least: 0.15, most: 3 };
/** Metres by which a thing's middle may jump between frames. */
const jumpMetres = { least: 0.25, most: 0.9 };
/** Metres: the radius of a walker with arms and stride, and the room round anything larger. */
const walker = 0.45;
const room = 0.15;

/** Follows what each frame shows, and finds the things that move. */
export class Tracker {
  tracks: Track[] = [];
  readonly group: (cells: readonly number[]) => number[][];
  readonly #cells: Cells;
  #lastId = 0;

  constructor(cells: Cells) {
    this.#cells = cells;
    this.group = createGrouper(cells.lattice);
  }

  newId(): number {
    return ++this.#lastId;
  }

  /** Gives up the things that have not been seen for a while. Their cells stay in the map. */
  expire(time: number): void {
    this.tracks = this.tracks.filter(({ last }) => time - last.time <= patience);
    for (const track of this.tracks) if (time - track.movedAt > patience) track.id = undefined;
  }

  /** `newcomers` are the cells that this frame is the first to show occupied. */
  follow(top: Sightings, view: View, newcomers: ReadonlySet<number>): void {
    const { kinds, ids, isPassing } = this.#cells;
    let shown: number[] = [];
    for (let at = 0; at < top.length; at += Sighting.size) {
      const cell = top.wholes[at + Sighting.cell];
      if (top.wholes[at + Sighting.slabs] !== 0 && kinds[cell] === CellKind.occupied)
        shown.push(cell);
    }
    // Moving things choose first, and never take a cell that something at rest holds. So a walker
    // stays apart from the wall that it brushes.
    const movers = this.tracks.filter(({ id }) => id !== undefined);
    const isLoose = (cell: number): boolean =>
      newcomers.has(cell) || isPassing[cell] === 1 || movers.some(({ id }) => id === ids[cell]);
    if (movers.length > 0) {
      const claims = this.#claim(movers, shown.filter(isLoose), top, view);
      const taken = new Set(claims.flat());
      shown = shown.filter((cell) => !taken.has(cell));
      claims.forEach((own, n) => {
        if (own.length > 0) this.#extend(movers[n], this.#fixOf(own, top, view), top);
      });
    }
    for (const cell of shown) isPassing[cell] = 0;
    const fixes = this.group(shown).map((group) => this.#fixOf(group, top, view));
    this.#match(fixes, top);
  }

  /** Gives each cell to the mover that should be nearest by now, and again from where that puts it. */
  #claim(movers: Track[], loose: number[], top: Sightings, view: View): number[][] {
    let places = movers.map(({ last, velocity }) => ({
      x: last.x + velocity[0] * (view.time - last.time),
      y: last.y + velocity[1] * (view.time - last.time),
    }));
    let claims: number[][] = [];
    for (let round = 0; round < 2; round++) {
      claims = movers.map(() => []);
      for (const cell of loose) {
        const shares = places.map((place, n) => this.#metresTo(cell, place) / movers[n].radius);
        const least = Math.min(...shares);
        if (least <= 1) claims[shares.indexOf(least)].push(cell);
      }
      places = claims.map((own, n) => (own.length > 0 ? this.#fixOf(own, top, view) : places[n]));
    }
    return claims;
  }

  /** Pairs fixes with the nearest things at rest, largest first. The others start tracks. */
  #match(fixes: Fix[], top: Sightings): void {
    const waiting = new Set(this.tracks.filter(({ id }) => id === undefined));
    for (const fix of fixes.sort((a, b) => b.cells.length - a.cells.length)) {
      let nearest: Track | undefined;
      let least = Infinity;
      for (const track of waiting) {
        const { x, y, time } = track.last;
        const squared = (fix.x - x) ** 2 + (fix.y - y) ** 2;
        const jump = Math.min(
          jumpMetres.most,
          jumpMetres.least + speed.most * Math.abs(fix.time - time),
        );
        if (squared < least && squared <= jump * jump) [nearest, least] = [track, squared];
      }
      if (nearest && waiting.delete(nearest)) this.#extend(nearest, fix, top);
      else
        this.tracks.push({
          fixes: [fix],
          last: fix,
          velocity: [0, 0],
          movedAt: -Infinity,
          radius: 0,
        });
    }
  }

  #extend(track: Track, fix: Fix, top: Sightings): void {
    const { ids, isPassing } = this.#cells;
    track.fixes.push(fix);
    track.fixes =
      track.id === undefined ? latest(track.fixes, windowSeconds) : presentCourse(track.fixes);
    track.last = fix;
    const hasMoved = this.#hasMoved(track, top);
    if (!hasMoved && track.id === undefined) return;
    track.velocity = fitVelocity(track.fixes) ?? track.velocity;
    const isUnderWay = Math.hypot(...track.velocity) >= speed.least;
    if (hasMoved && isUnderWay) {
      if (track.id === undefined) this.#setOff(track);
      track.movedAt = fix.time;
    }
    if (track.id === undefined) return;
    for (const cell of fix.cells) [ids[cell], isPassing[cell]] = [track.id, Number(isUnderWay)];
  }

  /**
   * The middle of a thing at rest shifts too, as more of it comes into view. So a thing has moved
   * only if its old place is seen to be empty, or if it now stands where floor was seen.
   */
  #hasMoved({ id, fixes, last }: Track, top: Sightings): boolean {
    const { kinds, bottoms, changedAt } = this.#cells;
    const own = latest(fixes, windowSeconds).filter(
      ({ camera, isCut }) => camera === last.camera && (id !== undefined || !isCut),
    );
    if (own.at(-1) !== last || !isSteady(own)) return false;
    const [first] = own;
    const isMostly = (cells: number[], holds: (cell: number) => boolean): boolean =>
      cells.length >= 2 && 2 * cells.filter(holds).length > cells.length;
    if (isMostly(first.cells, (cell) => top.hitsAt(cell) !== 0)) return false;
    // What hangs may be against the sky, where no ray tells that it has gone.
    const tells = (cell: number): boolean =>
      bottoms[cell] < standing || kinds[cell] !== CellKind.occupied;
    const hasChanged = (cell: number): boolean => changedAt[cell] > first.time;
    return [first, last].some(({ cells }) => isMostly(cells.filter(tells), hasChanged));
  }

  /** A thing that starts to move keeps the id that it was listed by, unless something larger shares it. */
  #setOff(track: Track): void {
    const { ids, isPassing, kinds, hazards } = this.#cells;
    const { last, fixes } = track;
    const extent = last.cells.reduce((most, cell) => Math.max(most, this.#metresTo(cell, last)), 0);
    track.radius = Math.max(walker, extent + room);
    const trail = fixes
      .flatMap(({ cells }) => cells)
      .filter((cell) => kinds[cell] === CellKind.occupied);
    const listed = ids[trail.findLast((cell) => ids[cell] !== 0) ?? last.cells[0]];
    const reach = track.radius + Math.hypot(...track.velocity) * patience;
    const isShared =
      this.tracks.some(({ id }) => id === listed) ||
      hazards.some((cell) => ids[cell] === listed && this.#metresTo(cell, last) > reach);
    track.id = listed === 0 || isShared ? this.newId() : listed;
    for (const cell of trail) [ids[cell], isPassing[cell]] = [track.id, 1];
  }

  #metresTo(cell: number, { x, y }: { x: number; y: number }): number {
    return Math.sqrt(this.#cells.lattice.squaredMetresTo(cell, x, y));
  }

  #fixOf(cells: number[], top: Sightings, { time, camera, eye, poseError }: View): Fix {
    const { lattice } = this.#cells;
    const { values, wholes } = top;
    let [support, x, y, traits] = [0, 0, 0, 0];
    for (const cell of cells) {
      const at = top.startOf(cell);
      const weight = top.hazardAt(at);
      support += weight;
      x += weight * lattice.columnOf(cell) + values[at + Sighting.x];
      y += weight * lattice.rowOf(cell) + values[at + Sighting.y];
      traits |= wholes[at + Sighting.traits];
    }
    const scale = lattice.resolution / support;
    const range = Math.hypot(x * scale - eye[0], y * scale - eye[1]);
    const error = poseError.metres + range * Math.max(poseError.across, poseError.down);
    const isCut = (traits & Trait.cut) !== 0;
    return {
      time,
      camera,
      x: x * scale,
      y: y * scale,
      isCut,
      cells,
      samples: support,
      area: support * range * range,
      error,
    };
  }
}
