/** What one frame shows in a cell, as bits. */
export enum Seen {
  floor = 1,
  /** The camera looked at the floor here, and could not tell what it saw. */
  doubt = 2,
  solid = 4,
  drop = 8,
  edge = 16,
  /** The solid is beyond doubt and needs no second frame. */
  clearSolid = 32,
  /** The drop, or the doubt, is close to the camera. */
  near = 64,
  /** The solid reaches the side of the image or the end of the range, so more of it may lie outside. */
  cut = 128,
}

/**
 * The numbers that are gathered for each cell with an obstacle. The first four are sums over its
 * samples: of their places in the cell, and of their floor's z less the camera's.
 */
export enum Solid {
  count = 0,
  x = 1,
  y = 2,
  floor = 3,
  bottom = 4,
  top = 5,
  size = 6,
}
