import { Occupancy } from '@scenewise/sdk';
import { sitesOf } from './beliefs.js';
import type { Site, Wanted } from './beliefs.js';
import { RESOLUTION } from './cells.js';
import { Coverage, RANGES } from './coverage.js';
import { BUMPER_RADIUS, follow, turnTo } from './driving.js';
import type { Terrain } from './terrain.js';
import { bearing, metresBetween, towards, turnBetween } from './plane.js';
import type { Place, Point } from './plane.js';
import { CLEARANCE, Routes } from './planning.js';
import { chassis, STOP } from './platform.js';
import type { Velocity } from './platform.js';
import { ARRIVED, bestView } from './search.js';
import type { View } from './search.js';

/** Steps after which the choice of a view is thought over. */
const RETHINK = 8;
/** Steps for which the robot waits in front of a hazard before it gives up that way. */
const PATIENCE = 3;
/** How often the robot doubts its map before it gives up. */
const SECOND_TRIES = 2;

/** Takes the robot from one best view to the next. */
export class Navigator {
  view?: View;
  path: Point[] = [];
  readonly terrain: Terrain;
  readonly routes: Routes;
  readonly coverage: Coverage;
  #sites: Site[] = [];
  #plannedFor = '';
  #age = 0;
  #waited = 0;
  #secondTries = 0;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.routes = new Routes(terrain);
    this.coverage = new Coverage(terrain);
  }

  /** The next motion; undefined when nothing is left to look at. It only turns unless `isSafe` agrees. */
  steer(
    place: Place,
    wanted: readonly Wanted[],
    isSafe: (velocity: Velocity) => boolean,
  ): Velocity | undefined {
    this.coverage.add(place);
    this.routes.inflate();
    this.#dropPassed(place);
    const news = wanted.map(({ type, near }) => type + (near ? '!' : '?')).join();
    if (!this.view || news !== this.#plannedFor || ++this.#age >= RETHINK || this.#isCutOff()) {
      this.#plan(place, wanted);
      this.#plannedFor = news;
    }
    if (!this.view) {
      if (this.#secondTries++ >= SECOND_TRIES) return undefined;
      this.terrain.doubtBarriers();
      return STOP;
    }
    if (metresBetween(place, this.view) > ARRIVED) return this.#drive(place, isSafe);
    if (Math.abs(turnBetween(place.yaw, this.view.yaw)) > 0.05) return turnTo(place, this.view.yaw);
    this.#finish(this.view);
    // Standing still gives the localiser a second image.
    return STOP;
  }

  #plan(place: Place, wanted: readonly Wanted[]): void {
    this.routes.spreadFrom(place);
    this.#sites = sitesOf(wanted, this);
    this.view = bestView(this.#sites, place, this, this.view);
    this.path = this.view ? this.routes.pathTo(this.view.cell) : [];
    this.#age = 0;
  }

  #dropPassed(place: Place): void {
    const { path } = this;
    while (path.length > 1 && metresBetween(place, path[1]) <= metresBetween(place, path[0]))
      path.shift();
  }

  #isCutOff(): boolean {
    const { clearance } = this.routes;
    return this.path
      .slice(2)
      .some(({ x, y }) => clearance[this.terrain.cells.at(x, y)] < CLEARANCE);
  }

  #drive(place: Place, isSafe: (velocity: Velocity) => boolean): Velocity {
    const velocity = follow(this.path, place, this.terrain, this.routes);

    if (velocity.linear === 0) return velocity;
    if (isSafe(velocity)) {
      this.#waited = 0;
      return velocity;
    }
    if (++this.#waited > PATIENCE) {
      this.#blockAhead(place, velocity);
      if (this.view && this.#waited > 2 * PATIENCE) this.#finish(this.view);
      this.#age = RETHINK;
    }
    return { ...velocity, linear: 0 };
  }

  #blockAhead(place: Place, { linear }: Velocity): void {
    const { cells, occupancy } = this.terrain;
    const next = towards(place, place.yaw, linear * chassis.period);
    for (const cell of cells.around(next, BUMPER_RADIUS + RESOLUTION)) {
      const centre = cells.centre(cell);
      const isNearer = metresBetween(next, centre) < metresBetween(place, centre);
      if (isNearer && occupancy[cell] !== Occupancy.free) this.terrain.block(cell);
    }
  }

  #finish(view: View): void {
    for (const site of this.#sites) {
      const yaw = bearing(view, site);
      const isAhead = Math.abs(turnBetween(view.yaw, yaw)) <= chassis.halfView;
      const metres = metresBetween(view, site);
      if (isAhead && metres <= RANGES[site.band]) this.coverage.dismiss(site.cell, site.band, yaw);
    }
    this.view = undefined;
  }
}
