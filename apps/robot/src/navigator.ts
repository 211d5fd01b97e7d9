import { Occupancy } from '@scenewise/sdk';
import { sitesOf } from './beliefs.js';
import type { Site, Wanted } from './beliefs.js';
import { resolution } from './cells.js';
import { Coverage, ranges } from './coverage.js';
import { bumperRadius, follow, turnTo } from './driving.js';
import type { Terrain } from './terrain.js';
import { bearing, metresBetween, towards, turnBetween } from './plane.js';
import type { Place, Point } from './plane.js';
import { routeClearance, Routes } from './planning.js';
import { chassis, stop } from './platform.js';
import type { Velocity } from './platform.js';
import { arrived, bestView } from './search.js';
import type { View } from './search.js';

/** Steps after which the choice of a view is thought over. */
const rethink = 8;
/** Steps for which the robot waits in front of a hazard before it gives up that way. */
const patience = 3;
/** How often the robot doubts its map before it gives up. */
const secondTries = 2;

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
    if (!this.view || news !== this.#plannedFor || ++this.#age >= rethink || this.#isCutOff()) {
      this.#plan(place, wanted);
      this.#plannedFor = news;
    }
    if (!this.view) {
      if (this.#secondTries++ >= secondTries) return undefined;
      this.terrain.doubtBarriers();
      return stop;
    }
    if (metresBetween(place, this.view) > arrived) return this.#drive(place, isSafe);
    if (Math.abs(turnBetween(place.yaw, this.view.yaw)) > 0.05) return turnTo(place, this.view.yaw);
    this.#finish(this.view);
    // Standing still gives the localiser a second image.
    return stop;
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
      .some(({ x, y }) => clearance[this.terrain.cells.at(x, y)] < routeClearance);
  }

  #drive(place: Place, isSafe: (velocity: Velocity) => boolean): Velocity {
    const velocity = follow(this.path, place, this.terrain, this.routes);

    if (velocity.linear === 0) return velocity;
    if (isSafe(velocity)) {
      this.#waited = 0;
      return velocity;
    }
    if (++this.#waited > patience) {
      this.#blockAhead(place, velocity);
      if (this.view && this.#waited > 2 * patience) this.#finish(this.view);
      this.#age = rethink;
    }
    return { ...velocity, linear: 0 };
  }

  #blockAhead(place: Place, { linear }: Velocity): void {
    const { cells, occupancy } = this.terrain;
    const next = towards(place, place.yaw, linear * chassis.period);
    for (const cell of cells.around(next, bumperRadius + resolution)) {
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
      if (isAhead && metres <= ranges[site.band]) this.coverage.dismiss(site.cell, site.band, yaw);
    }
    this.view = undefined;
  }
}
