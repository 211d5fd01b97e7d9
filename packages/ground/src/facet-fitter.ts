import type { GroundFitter } from '@scenewise/plugin-api';
import { fitCells } from './cells.js';
import { warpOf } from './facets.js';
import { findGround } from './find-ground.js';
import { groundLevels } from './levels.js';
import { weighAgainstMount } from './mount-prior.js';
import { rampsOf } from './ramps.js';

/** Fits planes to small cells of the image, and picks the ground among the facets that they form. */
export const facetFitter: GroundFitter = {
  fit(image, prior) {
    const grid = fitCells(image);
    const found = findGround(grid, prior);
    if (!found) return undefined;
    const { up, height } = prior;
    const weighed =
      up && height ? weighAgainstMount({ normal: up, offset: height }, found.cells) : undefined;
    const ground = { ...found, ...weighed };
    return {
      plane: ground.plane,
      covariance: weighed?.covariance,
      warp: warpOf(found),
      surface: {
        side: grid.side,
        levels: groundLevels(grid, ground),
        ramps: rampsOf(image, grid, ground, prior.maxSlope),
      },
    };
  },
};
