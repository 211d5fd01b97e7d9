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

const small = 0.7;
const large = 0.95;
/** The share of the errors that the small majority must remove, to be trusted. */
const gain = 0.25;

/**
 * On level floors relief is nearly always right, and divided voters only repeat the faults of their
 * labels. So the majority must be large, unless the training set shows a small one to do far better.
 */
export function chooseMajority(ballots: readonly Ballot[]): number {
  const errorsAt = (majority: number): number =>
    ballots.filter(({ support, isFlat, truth }) => isGround(support, majority, isFlat) !== truth)
      .length;
  return errorsAt(small) < (1 - gain) * errorsAt(large) ? small : large;
}
