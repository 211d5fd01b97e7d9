import { Occupancy } from '@scenewise/sdk';
import { sitesOf } from './beliefs.js';
import type { Site, Wanted } from './beliefs.js';
import { Coverage, RANGES } from './coverage.js';
import { follow, hazardsOf, turnTo } from './driving.js';
import type { FloorMap } from './mapping.js';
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
  readonly map: FloorMap;
  readonly routes: Routes;
  readonly coverage: Coverage;
  #sites: Site[] = [];
  #plannedFor = '';
  #age = 0;
  #waited = 0;
  #secondTries = 0;

  constructor(map: FloorMap) {
    this.map = map;
    this.routes = new Routes(map);
    this.coverage = new Coverage(map);
  }

  /** The next motion; undefined when nothing is left to look at. With no floor in view, it only turns. */
  steer(place: Place, wanted: readonly Wanted[], seesFloor: boolean): Velocity | undefined {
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
      this.map.doubtBarriers();
      return STOP;
    }
    if (metresBetween(place, this.view) > ARRIVED) return this.#drive(place, seesFloor);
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
    return this.path.slice(2).some(({ x, y }) => clearance[this.map.cells.at(x, y)] < CLEARANCE);
  }

  #drive(place: Place, seesFloor: boolean): Velocity {
    const velocity = follow(this.path, place, this.map, this.routes);
    const hazards = hazardsOf(velocity, place, this.map);
    if (velocity.linear === 0) return velocity;
    if (hazards.length === 0 && seesFloor) {
      this.#waited = 0;
      return velocity;
    }
    if (++this.#waited > PATIENCE) {
      for (const cell of hazards)
        if (this.map.occupancy[cell] === Occupancy.unknown) this.map.block(cell);
      const ahead = towards(place, place.yaw, chassis.blindRadius);
      if (!seesFloor) this.map.block(this.map.cells.at(ahead.x, ahead.y));
      if (this.view && this.#waited > 2 * PATIENCE) this.#finish(this.view);
      this.#age = RETHINK;
    }
    return { ...velocity, linear: 0 };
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
