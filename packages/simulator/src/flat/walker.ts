import { person, place } from '../depth/props.js';
import type { Shape, World } from '../depth/world.js';
import type { Random } from '../random.js';
import type { Plot } from './floor-plan.js';
import { groundHeight, mishapAt } from './footing.js';

interface Point {
  x: number;
  y: number;
}

/** A straight way that a person walks up and down. */
export interface Walk {
  from: Point;
  to: Point;
  /** Metres per second. */
  speed: number;
}

const body = { radius: 0.32, height: 1.75 };
/** Metres: the shortest walk, and how near to a robot's middle a person goes. */
const shortest = 4;
const shy = 0.8;
const attempts = 300;

const metresBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function along({ from, to }: Pick<Walk, 'from' | 'to'>, metres: number): Point {
  const share = metres / metresBetween(from, to);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** A clear, level way across a room that starts away from the robot, if one is found. */
export function planWalk(world: World, room: Plot, robot: Point, random: Random): Walk | undefined {
  const anywhere = (): Point => ({
    x: room.x + random.uniform(-0.5, 0.5) * room.length,
    y: room.y + random.uniform(-0.5, 0.5) * room.width,
  });
  for (let attempt = 0; attempt < attempts; attempt++) {
    const [from, to] = [anywhere(), anywhere()];
    const length = metresBetween(from, to);
    if (length < shortest || metresBetween(from, robot) < 2 * shy) continue;
    const steps = Array.from({ length: 41 }, (_, n) => along({ from, to }, (n * length) / 40));
    if (steps.every(({ x, y }) => groundHeight(world, x, y) === 0 && !mishapAt(world, body, x, y)))
      return { from, to, speed: random.uniform(0.6, 1.2) };
  }
  return undefined;
}

/** A person who walks up and down, and turns back before a robot. It never steps aside for one. */
export class Walker {
  readonly #walk: Walk;
  #metres = 0;
  #direction = 1;

  constructor(walk: Walk) {
    this.#walk = walk;
  }

  get shapes(): Shape[] {
    const { from, to } = this.#walk;
    const yaw = Math.atan2(to.y - from.y, to.x - from.x);
    return place(person(body.height), { ...along(this.#walk, this.#metres), yaw });
  }

  step(seconds: number, robot: Point): void {
    const { from, to, speed } = this.#walk;
    const next = this.#metres + this.#direction * speed * seconds;
    const [before, after] = [this.#metres, next].map((metres) =>
      metresBetween(robot, along(this.#walk, metres)),
    );
    const isBarred = next < 0 || next > metresBetween(from, to) || after < Math.min(shy, before);
    if (isBarred) this.#direction *= -1;
    else this.#metres = next;
  }
}
