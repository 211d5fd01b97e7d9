// The values of `Label` in @scenewise/plugin-api, and of `Cover` in @scenewise/obstacles, that matter here.
export enum Label {
  obstacle = 2,
  drop = 3,
}

export enum Cover {
  unseen = 0,
  floor = 1,
  hazard = 2,
  speck = 3,
}

// The values of `Seen` and `Solid` in ../src/fusion/top-view.ts, and of `SLAB` in ../src/cells.ts.
export enum Seen {
  floor = 1,
  doubt = 2,
  solid = 4,
  drop = 8,
  edge = 16,
  clearSolid = 32,
  near = 64,
  cut = 128,
}

export enum Solid {
  count = 0,
  x = 1,
  y = 2,
  floor = 3,
  bottom = 4,
  top = 5,
  size = 6,
}

export const SLAB: f32 = 0.0625;
