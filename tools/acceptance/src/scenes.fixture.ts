import { compose } from '@scenewise/geometry';
import { createScenewise, describeLabel } from '@scenewise/sdk';
import { demonstrate, localise, moveAll, Random, standing } from '@scenewise/simulator';

/** Learns scripts by scene name, and gives a function that recognises objects anywhere in the world. */
export function learnScripts(scripts, { config = {}, steps = 100, star = false, ...options } = {}) {
  const random = new Random(1);
  const scenewise = createScenewise(config);
  const recording = Object.entries(scripts).flatMap(([scene, script]) =>
    demonstrate(scene, script, steps, random),
  );
  const model = scenewise.learn(recording, { star });
  const recognizer = scenewise.recognizer(model, options);
  const see = (objects) =>
    recognizer.recognize({ objects: localise(moveAll(objects, random.pose(3)), random) }).scenes;
  return { model, recording, recognizer, see, outlines: scenewise.inspect(model) };
}

/** The objects, with the one at `index` shifted and turned in its own frame. */
export function nudge(objects, index, { x = 0, y = 0, z = 0, degrees = 0 }) {
  return objects.with(index, {
    ...objects[index],
    ...compose(objects[index], standing(x, y, z, degrees)),
  });
}

export const indicesOf = (instance) =>
  instance?.members.map(({ index }) => index).sort((a, b) => a - b) ?? [];

/** A tree as nested, sorted lists of labels. */
export function shapeOf(node) {
  return node.children ? `(${node.children.map(shapeOf).sort().join(' ')})` : describeLabel(node);
}

export const withoutLabels = (objects) =>
  objects.map((object) => ({ ...object, type: '', id: '' }));
