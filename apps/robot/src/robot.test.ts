import { generateFlat, Random, solid } from '@scenewise/simulator';
import { describe, expect, it } from 'vitest';
import { stop } from './platform.js';
import { Robot } from './robot.js';
import { learnTables, SimulatedRun } from './simulation/run.js';
import { scoreRun } from './simulation/score.js';
import { SimulatedPlatform, simulatedSightRange } from './simulation/simulated-platform.js';

const options = { model: learnTables(), sightRange: simulatedSightRange, nonAmbiguityRange: 15 };

describe('the robot', () => {
  /** A robot at full speed, whose next reading is changed. */
  function interrupt(change) {
    const real = new SimulatedPlatform(generateFlat(new Random(3)), new Random(0));
    const rig = { change: (reading) => reading, sent: stop, robot: undefined };
    const drive = (velocity) => real.drive((rig.sent = velocity));
    rig.robot = new Robot(
      { now: () => real.now(), sense: () => rig.change(real.sense()), drive },
      options,
    );
    while (rig.sent.linear < 0.5 && real.now() < 30) rig.robot.step();
    expect(rig.sent.linear).toBeGreaterThan(0.5);
    rig.change = change;
    return rig;
  }
  const withValues = (reading, values) => ({ ...reading, frame: { ...reading.frame, values } });

  it.each([
    ['no reading', 'stale', () => undefined],
    ['an old reading', 'stale', (reading) => ({ ...reading, time: reading.time - 1 })],
    ['a reading with no time', 'stale', (reading) => ({ ...reading, time: NaN })],
    ['a covered lens', 'blind', (reading) => withValues(reading, reading.frame.values.fill(0))],
  ])('stops at %s, and goes on afterwards', (_, state, change) => {
    const rig = interrupt(change);
    rig.robot.step();
    expect([rig.robot.state, rig.sent]).toEqual([state, stop]);
    rig.change = (reading) => reading;
    rig.robot.step();
    expect(rig.robot.state).toBe('searching');
    expect(rig.sent).not.toEqual(stop);
  });

  it('stops at a frame that it cannot use, and says why', () => {
    const rig = interrupt((reading) => withValues(reading, new Float32Array(3)));
    expect(() => rig.robot.step()).toThrow(/3/);
    expect(rig.sent).toEqual(stop);
  });

  it('keeps off a low box and a drop that close its corridor, and gives up', () => {
    const sides = [-1, 1].map((side) => solid('box', [8, 0.1, 2], [0, 0.8 * side, 0]));
    const world = {
      shapes: [...sides, solid('box', [0.4, 1.5, 0.1], [-1.8, 0, 0])],
      drops: [{ position: [2.8, 0], size: [2, 1.5], depth: 0.4 }],
    };
    const platform = new SimulatedPlatform(
      { world, objects: [], start: { x: 0, y: 0, yaw: 0 } },
      new Random(0),
    );
    const robot = new Robot(platform, options);
    while (!robot.isFinished && platform.now() < 200) robot.step();
    expect(robot.state).toBe('exhausted');
    expect(platform.metres).toBeGreaterThan(1);
    expect(platform.mishaps).toEqual({ collision: 0, fall: 0 });
  });
});

describe('a simulated run', () => {
  it('finds every object, names the chair, and drives less with prediction', () => {
    const run = new SimulatedRun({ seed: 6 });
    const { score, scenes, state } = run.finish();
    expect(state).toBe('done');
    expect(score).toMatchObject({ collisions: 0, found: 15, total: 15, toldApart: true });
    const inferred = scenes.flatMap(({ inPlace }) => inPlace.filter((object) => object.inferred));
    expect(inferred.map(({ type }) => type)).toEqual(['Chair']);
    const misplaced = run.flat.objects.find((object) => object.misplaced);
    expect(scenes.flatMap(({ outOfPlace }) => outOfPlace)).toMatchObject([
      { type: misplaced.type },
    ]);

    const plain = new SimulatedRun({ seed: 6, predict: false });
    while (plain.step() && plain.snapshot().score.metres <= score.metres);
    expect(plain.finished).toBe(false);
  });

  it('does not take a half-seen desk for the phone that is missing from its place', () => {
    const { score, scenes } = new SimulatedRun({ seed: 5086 }).finish();
    expect(scenes.find(({ scene }) => scene === 'workplace').verdict).toBe('wrong');
    expect(score).toMatchObject({ found: 15, toldApart: true });
  });

  it('repeats itself, and gives snapshots that later steps leave alone', () => {
    const [first, second] = [0, 1].map(() => new SimulatedRun({ seed: 2 }));
    for (let step = 0; step < 20; step++) for (const run of [first, second]) run.step();
    const kept = first.snapshot();
    for (let step = 0; step < 10; step++) first.step();
    const { trail, grid, objects, path } = structuredClone(second.snapshot());
    expect([kept.trail, kept.objects, kept.path]).toEqual([trail, objects, path]);
    expect(kept.grid.cells.join()).toBe(grid.cells.join());
  });
});

describe('the score', () => {
  const flat = generateFlat(new Random(1));
  const reportsOf = (change) =>
    flat.tables.map(({ scene, wrong }) => {
      const objects = flat.objects.filter((object) => object.scene === scene).map(change);
      const [inPlace, outOfPlace] = [false, true].map((is) =>
        objects.filter(({ misplaced }) => misplaced === is),
      );
      return { scene, verdict: wrong ? 'wrong' : 'right', inPlace, outOfPlace };
    });

  it('counts only what is reported at its true place', () => {
    const score = (change) =>
      scoreRun(flat, new SimulatedPlatform(flat, new Random(0)), reportsOf(change));
    expect(score((object) => object)).toMatchObject({ found: 15, toldApart: true });
    expect(score((object) => ({ ...object, position: [0, 0, 0] }))).toMatchObject({
      found: 0,
      toldApart: false,
    });
    expect(score((object) => ({ ...object, misplaced: false }))).toMatchObject({
      found: 15,
      toldApart: false,
    });
  });

  it('counts a collision for a robot that drives straight on', () => {
    const platform = new SimulatedPlatform(flat, new Random(0));
    for (let step = 0; step < 120; step++) platform.drive({ linear: 0.6, angular: 0 });
    expect(scoreRun(flat, platform, []).collisions).toBeGreaterThan(0);
  });
});
