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

const MAJORITY = 0.7;
/** The share of the errors that a mere majority must remove, to be trusted. */
const GAIN = 0.25;

/**
 * On level floors relief is nearly always right, and divided voters only repeat the faults of their
 * labels. So they must be unanimous, unless the training set shows that a majority does far better.
 */
export function chooseMajority(ballots: readonly Ballot[]): number {
  const errorsAt = (majority: number): number =>
    ballots.filter(({ support, isFlat, truth }) => isGround(support, majority, isFlat) !== truth)
      .length;
  return errorsAt(MAJORITY) < (1 - GAIN) * errorsAt(1) ? MAJORITY : 1;
}
