import { learnScenes } from '@scenewise/ism-tree';

const places = { base: [0, 0], plug: [0.1, 0], gear: [0, 0.1], shaft: [0.12, 0.14] };

/** The kit lies `along` metres down a conveyor. */
export const kitWithout = (absent = '', along = 0) =>
  Object.entries(places).flatMap(([type, [x, y]]) =>
    type === absent ? [] : { type, position: [x + along, y, 0], orientation: [0, 0, 0, 1] },
  );

export const model = learnScenes([[{ scene: 'kit', objects: kitWithout() }]], {
  heuristics: [],
  selector: { name: 'first', options: {}, product: { select: () => 0 } },
  toleranceOf: () => ({ metres: 0.005 }),
});
