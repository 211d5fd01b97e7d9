import { compose, distance } from '@scenewise/geometry';
import { localise, moveAll, Random, recombine } from '@scenewise/simulator';
import { expect, test } from 'vitest';
import { forRandomScenes } from '../random-scenes.fixture.js';
import { indicesOf, learn, withoutLabels } from '../scenes.fixture.js';

const everyIndex = (objects) => objects.map((_, index) => index);

/** Checks the recombinations that are recognised whole. Groups and distances may reject a few, but not many. */
function forRecombined(options, check) {
  let [tried, whole] = [0, 0];
  forRandomScenes(options, (setting) => {
    const { random, model, recording, see } = setting;
    const objects = localise(recombine(model.scenes[0].isms, recording, random), random);
    tried++;
    if (see(objects)[0]?.confidence !== 1) return;
    whole++;
    check(setting, objects);
  });
  expect(whole).toBeGreaterThan(0.8 * tried);
}

test('every demonstrated step is recognised with all of its objects, gaps or none', () => {
  forRandomScenes({ gaps: true }, ({ recording, see }) => {
    for (const { objects } of recording.filter((step) => step.objects.length > 1)) {
      expect(indicesOf(see(objects)[0])).toEqual(everyIndex(objects));
    }
  });
});

test('moving the observation, reordering it, or negating quaternions changes nothing', () => {
  forRandomScenes({ twins: true }, ({ random, script, see }) => {
    const strays = script(random.uniform()).map((object) => ({
      ...object,
      ...compose(object, random.noise(0.1, 0.4)),
    }));
    const labelled = localise([...script(random.uniform()).slice(1), ...strays], random);
    for (const objects of [labelled, withoutLabels(labelled.slice(0, 7))]) {
      const order = random.shuffled(everyIndex(objects));
      const motion = random.pose(50);
      const changed = moveAll(
        order.map((index) => objects[index]),
        motion,
      ).map((object) =>
        random.index(2)
          ? object
          : { ...object, orientation: object.orientation.map((part) => -part) },
      );
      const [before, after] = [see(objects), see(changed)];
      expect(
        after.map(({ members }) => members.map(({ role, index }) => [role, order[index]])),
      ).toEqual(before.map(({ members }) => members.map(({ role, index }) => [role, index])));
      for (const [rank, { pose }] of before.entries()) {
        expect(distance(compose(motion, pose).position, after[rank].pose.position)).toBeLessThan(
          1e-9,
        );
      }
    }
  });
});

test.each([40, 400])(
  'removing objects one by one leaves the rest, in combinations that none of %i steps showed',
  (steps) => {
    forRecombined({ steps }, ({ random, see }, recombined) => {
      const objects = random.shuffled(recombined);
      for (const removed of objects.keys()) {
        const rest = objects.toSpliced(removed, 1);
        expect(indicesOf(see(rest)[0])).toEqual(everyIndex(rest));
        const fewer = objects.slice(removed);
        if (fewer.length > 1) expect(indicesOf(see(fewer)[0])).toEqual(everyIndex(fewer));
      }
    });
  },
);

test('without labels, removing any one object leaves the rest, and their labels are inferred', () => {
  forRecombined({}, ({ see }, objects) => {
    for (const removed of objects.keys()) {
      const rest = objects.toSpliced(removed, 1);
      const { members } = see(withoutLabels(rest))[0];
      expect(members.map(({ index }) => rest[index].type)).toEqual(rest.map(({ type }) => type));
    }
  });
});

test('adding objects never lowers a confidence, and no object fills two roles', () => {
  forRandomScenes({ twins: true }, ({ random, script, see }) => {
    const whole = script(random.uniform());
    let objects = localise(random.shuffled(whole).slice(random.index(2)), random);
    let { confidence } = see(objects)[0];
    for (let added = 0; added < 8; added++) {
      objects = [...objects, { ...random.pick(whole), ...random.pose(0.6) }];
      const scenes = see(objects);
      expect(scenes[0].confidence).toBeGreaterThanOrEqual(confidence);
      confidence = scenes[0].confidence;
      const used = scenes.flatMap(indicesOf);
      expect(new Set(used).size).toBe(used.length);
    }
  });
});

test('several instances of a scene are all found', () => {
  forRandomScenes({ twins: true }, ({ random, script, see }) => {
    const instances = [0, 1, 2].map(() =>
      localise(moveAll(script(random.uniform()), random.pose(1)), random),
    );
    const size = instances[0].length;
    const found = see(instances.flat())
      .map(indicesOf)
      .sort((a, b) => a[0] - b[0]);
    expect(found).toEqual(
      instances.map((objects, at) => everyIndex(objects).map((index) => at * size + index)),
    );
  });
});

test('in a crowd of instances, some of them partial, each is found as it is alone', () => {
  forRandomScenes({ twins: true, runs: 12 }, ({ random, script, see }) => {
    const instances = Array.from({ length: 120 }, (_, k) => {
      const place = { ...random.pose(0), position: [8 * (k % 11), 8 * Math.floor(k / 11), 0] };
      const objects = random.shuffled(script(random.uniform())).slice(random.index(2));
      return localise(moveAll(objects, place), random);
    });
    const crowd = random.shuffled(instances.flat());
    const placesIn = (objects) =>
      see(objects).map(({ members }) => members.map(({ index }) => objects[index].position).join());
    expect(placesIn(crowd).sort()).toEqual(instances.flatMap(placesIn).sort());
  });
});

test('the world frame of a demonstration does not shape the tree, and learning is repeatable', () => {
  forRandomScenes({ gaps: true, runs: 20 }, ({ recording, model, star }) => {
    const joins = ({ scenes }) =>
      scenes[0].isms.map(({ reference, relations }) => [
        reference,
        relations.map(({ role }) => role),
      ]);
    const motion = new Random(7).pose(20);
    const moved = recording.map((step) => ({ ...step, objects: moveAll(step.objects, motion) }));
    expect(joins(learn(moved, { star }))).toEqual(joins(model));
    expect(JSON.stringify(learn(recording, { star }))).toBe(JSON.stringify(model));
  });
});
