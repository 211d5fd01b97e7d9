/** Where one camera saw a thing. */
export interface Fix {
  time: number;
  camera: string;
  /** The middle of what was seen of it. */
  x: number;
  y: number;
  /** Whether it reached the side of the image. The middle of such a part lags behind the thing. */
  isCut: boolean;
  cells: number[];
  samples: number;
  /** Their count times their squared range, which stays the same as a thing comes nearer. */
  area: number;
  /** Metres by which the camera's own motion may have misplaced it. */
  error: number;
}

/** Seconds that whole sightings must span to be used alone. */
const enough = 0.15;
/** A thing that moves shows this many samples, and has come these metres in this many frames. */
const least = { samples: 24, way: 0.15, fixes: 4 };
/** It keeps to a line within this share of its way, and what shows of it grows or shrinks by no more than this. */
const strayShare = 0.25;
const mostGrowth = 2;

/** Seconds of a steady course that are averaged, and of the part that shows a change of course. */
const course = { steady: 1.6, recent: 0.5 };
/** Metres per second by which the two velocities differ when the course has changed. */
const swerve = 0.35;

/** The fixes of the last seconds. At a low frame rate, it is the last few. */
export function latest(fixes: readonly Fix[], seconds: number): Fix[] {
  const { time } = fixes[fixes.length - 1];
  return fixes.filter((fix, at) => time - fix.time <= seconds || at >= fixes.length - least.fixes);
}

/** The fixes since the thing last turned or changed its speed. A long course averages more noise away. */
export function presentCourse(fixes: readonly Fix[]): Fix[] {
  const [steady, recent] = [latest(fixes, course.steady), latest(fixes, course.recent)];
  const [before, now] = [fitVelocity(steady), fitVelocity(recent)];
  // The middle of what is cut off by the image's side slows down, though the thing does not.
  if (!before || !now || recent.some(({ isCut }) => isCut)) return steady;
  return Math.hypot(now[0] - before[0], now[1] - before[1]) > swerve ? recent : steady;
}

/** Whether one camera's fixes are of one body on a course, and not of noise that comes and goes. */
export function isSteady(fixes: readonly Fix[]): boolean {
  if (fixes.length < least.fixes) return false;
  const [first, last] = [fixes[0], fixes[fixes.length - 1]];
  const [dx, dy] = [last.x - first.x, last.y - first.y];
  const way = Math.sqrt(dx * dx + dy * dy);
  const areas = fixes.map(({ area }) => area);
  const growth = Math.max(...areas) / Math.min(...areas);
  if (way < least.way + first.error + last.error || growth > mostGrowth) return false;
  return fixes.every(({ time, x, y, samples }) => {
    const share = (time - first.time) / (last.time - first.time);
    const stray = Math.hypot(x - first.x - share * dx, y - first.y - share * dy);
    return samples >= least.samples && stray <= strayShare * way;
  });
}

/**
 * The least-squares velocity along x and y, if the fixes span any time. Each camera sees its own
 * side of a thing, so each has its own offset.
 */
export function fitVelocity(fixes: readonly Fix[]): [number, number] | undefined {
  const whole = fixes.filter(({ isCut }) => !isCut);
  const used =
    whole.length > 1 && whole[whole.length - 1].time - whole[0].time >= enough ? whole : fixes;
  let [spread, x, y] = [0, 0, 0];
  for (const camera of new Set(used.map((fix) => fix.camera))) {
    const own = used.filter((fix) => fix.camera === camera);
    const [first] = own;
    const middle = own.reduce((sum, { time }) => sum + (time - first.time), 0) / own.length;
    for (const fix of own) {
      const offset = fix.time - first.time - middle;
      spread += offset * offset;
      x += offset * (fix.x - first.x);
      y += offset * (fix.y - first.y);
    }
  }
  return spread > 0 ? [x / spread, y / spread] : undefined;
}
