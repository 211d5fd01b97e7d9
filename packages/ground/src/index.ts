import { definePlugin } from '@scenewise/plugin-api';
import { facetFitter } from './facet-fitter.js';
import { mountFitter } from './mount-fitter.js';

export { facetFitter, mountFitter };
export { mountedGround } from './mount-prior.js';

/** The built-in ground fitters. */
export default definePlugin({
  name: 'ground',
  apiVersion: 1,
  groundFitters: {
    facets: {
      description: 'Finds the ground among the planes in view, and follows its ramps and bends.',
      create: () => facetFitter,
    },
    mount: {
      description: "Takes the plane from the camera's mount, whatever the frame shows.",
      create: () => mountFitter,
    },
  },
});
