/** What a sample's ray tells, once every pixel of its block has counted. The first four are as in `Label`. */
export enum Evidence {
  /** The camera could not tell what is there, or it is hidden. Anything may stand there. */
  doubt = 0,
  floor = 1,
  /** An obstacle that is low enough to be listed. */
  hit = 2,
  drop = 3,
  /** Nothing: it is the sensor's border, or one of the single pixels that real cameras drop all over the floor. */
  none = 4,
  /** It is painted in the ignore mask. */
  ignored = 5,
  /** The floor ends just before it, and nothing beyond gives a return. */
  edge = 6,
}

/** The numbers that a top view holds for each cell that shows anything. */
export enum Sighting {
  /** The summed weights of the samples of floor, of doubt, of a drop or an edge, and of an obstacle. */
  floor = 0,
  doubt = 1,
  hole = 2,
  hit = 3,
  /** Weighted sums, over the last two, of their places in the cell and of their floor's z less the camera's. */
  x = 4,
  y = 5,
  level = 6,
  /** `Trait` bits, as a whole number. */
  traits = 7,
  /** The obstacle's lowest and highest point above that floor. */
  bottom = 8,
  top = 9,
  /** Whole numbers: one bit for each slab that was hit, and the cell's place in the square. */
  slabs = 10,
  cell = 11,
  size = 12,
}

export enum Trait {
  /** The hole was seen to go down, and is not merely an edge. */
  drop = 1,
  /** The obstacle reaches the side of the image or the end of the range, so more of it may lie outside. */
  cut = 2,
}
