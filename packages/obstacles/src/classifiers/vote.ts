/** The voters decide where the share `majority` of them agrees. Elsewhere relief does. */
export function isGround(support: number, majority: number, isFlat: boolean): boolean {
  return Math.max(support, 1 - support) >= majority ? support > 0.5 : isFlat;
}

export interface Ballot {
  /** The share of the votes for ground. */
  support: number;
  isFlat: boolean;
  truth: boolean;
}

const SMALL = 0.7;
const LARGE = 0.95;
/** The share of the errors that the small majority must remove, to be trusted. */
const GAIN = 0.25;

/**
 * On level floors relief is nearly always right, and divided voters only repeat the faults of their
 * labels. So the majority must be large, unless the training set shows a small one to do far better.
 */
export function chooseMajority(ballots: readonly Ballot[]): number {
  const errorsAt = (majority: number): number =>
    ballots.filter(({ support, isFlat, truth }) => isGround(support, majority, isFlat) !== truth)
      .length;
  return errorsAt(SMALL) < (1 - GAIN) * errorsAt(LARGE) ? SMALL : LARGE;
}
