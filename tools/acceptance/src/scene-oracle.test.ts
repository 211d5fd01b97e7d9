import { compose, invert, relative } from '@scenewise/geometry';
import { thinningShare } from '@scenewise/ism';
import { createScenewise } from '@scenewise/sdk';
import { demonstrate, localise, Random, randomScript, recombine } from '@scenewise/simulator';
import { expect, test } from 'vitest';
import { SceneOracle } from './scene-oracle.js';

/** By seed, since all tests learn the same. */
const models = [];

/** On trees and stars of 3 to 6 objects. In half of them, two or three are fixed to each other. */
function forRandomTrees(check) {
  const scenewise = createScenewise();
  for (let seed = 0; seed < 250; seed++) {
    const random = new Random(seed);
    const script = randomScript(random, {
      objects: 3 + (seed % 4),
      degrees: random.pick([5, 20, 70]),
    });
    const fixed = [0, 1, 0, 2][(seed >> 2) % 4];
    const start = script(0);
    const partlyRigid = (progress) =>
      script(progress).map((object, at, [first]) =>
        at > fixed ? object : { ...object, ...compose(first, relative(start[0], start[at])) },
      );
    const recording = demonstrate('scene', partlyRigid, 20, random);
    const model = (models[seed] ??= scenewise.learn(recording, { star: seed % 3 === 0 }));
    const see = (objects, scene = model.scenes[0]) =>
      scenewise.recognizer({ scenes: [scene] }, { minConfidence: 0 }).recognize({ objects }).scenes;
    check({ random, recording, model, see });
  }
}

/** A novel layout with some objects gone, and some moved by a little or by a lot. */
function disturbed({ random, model, recording }) {
  const objects = localise(recombine(model.scenes[0].isms, recording, random), random);
  return objects
    .filter(() => random.uniform() > 0.2)
    .map((object) => {
      const [metres, radians] = random.pick([
        [0, 0],
        [0, 0],
        [0.02, 0.03],
        [0.5, 1.5],
      ]);
      return { ...object, ...compose(object, random.noise(metres, radians)) };
    });
}

test('the recogniser finds as much as the oracle does within the thinning margin', () => {
  const compared = { all: 0, groups: 0, ties: 0 };
  forRandomTrees((setting) => {
    const [scene] = setting.model.scenes;
    const { metres, radians } = scene.tolerance;
    const narrowed = {
      metres: metres * (1 - thinningShare),
      radians: radians * (1 - thinningShare),
    };
    const objects = disturbed(setting);
    const oracle = new SceneOracle(scene, setting.recording, narrowed);
    const posesOf = ({ members }) =>
      new Map(Array.from(members, ([role, index]) => [role, objects[index]]));
    const expected = oracle
      .recognize(objects)
      .find((result) => oracle.keepsConstraints(posesOf(result), 1 / 2));
    if (!expected || expected.members.size < 2) return;
    const holdsTwo = (roles) => roles.filter((role) => expected.members.has(role)).length > 1;
    compared.all++;
    if (scene.groups.some(({ members }) => holdsTwo(members.map(({ role }) => role))))
      compared.groups++;
    if (scene.ties.some(({ roles }) => holdsTwo(roles))) compared.ties++;
    expect(setting.see(objects).at(0)?.members.length).toBeGreaterThanOrEqual(
      expected.members.size,
    );
  });
  expect(compared.all).toBeGreaterThan(100);
  expect(Math.min(compared.groups, compared.ties)).toBeGreaterThan(30);
});

test('every match keeps the rigid groups and distances that were shown, which the paper does not', () => {
  let papersOnly = 0;
  forRandomTrees((setting) => {
    const [scene] = setting.model.scenes;
    const oracle = new SceneOracle(scene, setting.recording);
    // Each object comes from a step of its own.
    const objects = setting.recording[0].objects.map(
      (_, at) => setting.random.pick(setting.recording).objects[at],
    );
    const keeps = ({ members }) =>
      oracle.keepsConstraints(new Map(members.map(({ role, index }) => [role, objects[index]])), 2);
    expect(setting.see(objects).every(keeps)).toBe(true);
    if (!setting.see(objects, { ...scene, groups: [], ties: [] }).every(keeps)) papersOnly++;
  });
  expect(papersOnly).toBeGreaterThan(0);
});

/**
 * Section IV-B by brute force on the unthinned tables: one member's pose, carried by votes across
 * the references that are not members, predicts the others. In an ISM of two, either may predict.
 */
function passesVerification(oracle, poses) {
  const edges = oracle.isms.flatMap(({ reference, children }) =>
    children.length === 2
      ? [{ from: reference, to: children[1].role, entries: children[1].entries, pair: true }]
      : children.map(({ role, entries }) => ({ from: 'root', to: role, entries, pair: false })),
  );
  const links = edges.flatMap((edge) => [
    edge,
    { ...edge, from: edge.to, to: edge.from, entries: edge.entries.map(invert) },
  ]);
  const onward = (vertex, behind) =>
    links.filter(({ from, to }) => from === vertex && to !== behind);
  const leadsToMember = ({ from, to }) => poses.has(to) || onward(to, from).some(leadsToMember);
  const holds = (vertex, pose, behind) =>
    onward(vertex, behind)
      .filter(leadsToMember)
      .every(({ to, entries, pair }) => {
        const seen = poses.get(to);
        if (!seen) return entries.some((entry) => holds(to, compose(pose, entry), vertex));
        const predicts = (entry) =>
          oracle.agree(compose(pose, entry), seen) ||
          (pair && oracle.agree(compose(seen, invert(entry)), pose));
        return entries.some(predicts) && holds(to, seen, vertex);
      });
  return [...poses].some(([role, pose]) => holds(role, pose));
}

test("every match passes the paper's verification", () => {
  let [matches, refused] = [0, 0];
  forRandomTrees((setting) => {
    const oracle = new SceneOracle(setting.model.scenes[0], setting.recording);
    const objects = disturbed(setting);
    for (const { members } of setting.see(objects)) {
      const poses = new Map(members.map(({ role, index }) => [role, objects[index]]));
      expect(passesVerification(oracle, poses)).toBe(true);
      matches++;
      if (!passesVerification(oracle, poses.set(members[0].role, setting.random.pose(2))))
        refused++;
    }
  });
  expect(matches).toBeGreaterThan(100);
  expect(refused).toBeGreaterThan(0.95 * matches);
});
