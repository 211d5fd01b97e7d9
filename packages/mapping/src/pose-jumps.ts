import { distance } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';

/** From one frame to the next, a camera moves by at most these metres, plus these metres a second. */
const most = { metres: 3, speed: 10 };
/** Poses that agree with each other for this many frames are believed. */
const lasting = 3;

/** Poses that follow each other with no jump: how many, and the last of them. */
interface Stretch {
  frames: number;
  eye: Vec3;
  time: number;
}

/** `restarted` is a jump that lasts, away from first poses that did not. */
export type PoseVerdict = 'steady' | 'left-out' | 'followed' | 'restarted';

/** Tells a wrong pose from a jump that lasts, as when a robot is localised anew. */
export class PoseJumps {
  readonly #onWarning?: (message: string) => void;
  #followed?: Stretch;
  #rival?: Stretch;

  constructor(onWarning?: (message: string) => void) {
    this.#onWarning = onWarning;
  }

  judge(eye: Vec3, time: number): PoseVerdict {
    const followed = this.#followed;
    const continued = (stretch?: Stretch): Stretch | undefined =>
      stretch &&
      distance(eye, stretch.eye) <= most.metres + most.speed * Math.abs(time - stretch.time)
        ? { frames: stretch.frames + 1, eye, time }
        : undefined;
    const steady = followed ? continued(followed) : { frames: 1, eye, time };
    if (!followed || steady) {
      [this.#followed, this.#rival] = [steady, undefined];
      return 'steady';
    }
    const rival = (this.#rival = continued(this.#rival) ?? { frames: 1, eye, time });
    const apart = `${distance(eye, followed.eye).toFixed(1)} m from`;
    if (rival.frames === 1)
      this.#onWarning?.(
        `The pose ${nameOf(rival)} is ${apart} the one before it, so its frame is left out.`,
      );
    if (rival.frames < lasting) return 'left-out';
    [this.#followed, this.#rival] = [rival, undefined];
    const isFalseStart = followed.frames < lasting;
    this.#onWarning?.(
      isFalseStart
        ? `The first pose ${nameOf(followed)} is ${apart} those after it, so the map starts again without it.`
        : `The poses have jumped to ${apart} the pose ${nameOf(followed)} and stay there, so the map follows them.`,
    );
    return isFalseStart ? 'restarted' : 'followed';
  }
}

function nameOf({ time, eye }: Stretch): string {
  return `at ${Number(time.toFixed(3))} s (${eye.map((metres) => metres.toFixed(2)).join(', ')})`;
}
