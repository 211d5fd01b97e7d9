/** What a sample of the working grid tells of the floor, once every pixel of its block has counted. */
export enum Cover {
  /** Unknown, or hidden by something that is too high to be listed. Anything may stand there. */
  unseen = 0,
  floor = 1,
  /** A listed obstacle or drop. */
  hazard = 2,
  /** Unseen, but too small to stop a beam: real cameras drop single pixels all over the floor. */
  speck = 3,
  /** Unseen because of the ignore mask. */
  ignored = 4,
}
