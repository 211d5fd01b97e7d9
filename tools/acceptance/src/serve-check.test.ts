import { toStamp } from '@scenewise/ros';
import { Random } from '@scenewise/simulator';
import { expect, it, onTestFinished } from 'vitest';
import { project } from './command.fixture.js';
import { onEachLink } from './links.fixture.js';
import { launch, startRosbridge, until } from './rosbridge.fixture.js';

const kit = { bolt: [0, 0, 0], nut: [0.06, 0, 0], gear: [0, 0.08, 0] };

function learnt() {
  const objects = Object.entries(kit).map(([type, position]) => ({ type, position }));
  const user = project({
    'kit.jsonl': { scene: 'kit', objects },
    'scenewise.config.json': { tolerance: { metres: 0.005 } },
  });
  user.succeed('learn', 'kit.jsonl', '--out', 'm.json');
  return user;
}

/** Each detector goes on publishing what `seen` holds for it, until that is undefined. */
async function startOn(link, seen, timeOf = (now) => now) {
  const topics = Object.keys(seen);
  const bridge = await link.start(
    Object.fromEntries(topics.map((topic) => [topic, 'vision_msgs/Detection3DArray'])),
  );
  const args = [
    '--scenes',
    'm.json',
    '--check',
    'kit',
    '--no-obstacles',
    ...topics.flatMap((topic) => ['--detections', topic]),
  ];
  const server = launch(learnt().folder, 'serve', ...bridge.args, ...args);
  const detectionOf = ([type, [x, y, z]]) => {
    const pose = { position: { x, y, z }, orientation: { x: 0, y: 0, z: 0, w: 1 } };
    return { results: [{ hypothesis: { class_id: type, score: 1 }, pose: { pose } }] };
  };
  const timer = setInterval(() => {
    const header = { stamp: toStamp(timeOf(Date.now() / 1000)), frame_id: 'table' };
    for (const [topic, parts] of Object.entries(seen))
      if (parts) bridge.send(topic, { header, detections: Object.entries(parts).map(detectionOf) });
  }, 50);
  onTestFinished(() => clearInterval(timer));
  const verdicts = () => bridge.jsonOn('/scenewise/check');
  const verdict = async (holds) => {
    await until(() => verdicts().length > 0 && holds(verdicts().at(-1)));
    return verdicts().at(-1);
  };
  return { bridge, server, verdicts, verdict };
}

const passes = ({ pass }) => pass;
const fails = ({ verdict }) => verdict === 'fail';
const isStale = ({ stale }) => stale;

onEachLink((link) => {
  const start = (seen) => startOn(link, seen);

  it('checks the objects of two detectors together, and prints each change once', async () => {
    const seen = { '/small': { bolt: kit.bolt, nut: kit.nut }, '/large': { gear: kit.gear } };
    const { server, verdict, verdicts } = await start(seen);
    expect(await verdict(passes)).toMatchObject({
      scene: 'kit',
      frameId: 'table',
      stale: false,
      advice: [],
    });

    seen['/small'].nut = [0.075, 0, 0];
    const { roles, advice } = await verdict(fails);
    expect(roles.find(({ type }) => type === 'nut').status).toBe('misplaced');
    expect(advice).toEqual([expect.stringMatching(/^move nut .* 15 mm toward bolt/)]);
    const count = verdicts().length;
    await until(() => verdicts().length > count + 1);

    seen['/small'].nut = kit.nut;
    await verdict(passes);
    expect(await server.stop()).toBe(0);
    expect(await verdict(isStale)).toMatchObject({ verdict: 'unsure', pass: false });
    expect(server.output.stdout.match(/(?<=^At .* s: kit )(passes|fails)/gm)).toEqual([
      'passes',
      'fails',
      'passes',
    ]);
    expect(server.output.stdout).toMatch(/kit fails\n {2}move nut/);
  });

  it('takes a pass back when a part expires, a detector falls silent, or the link breaks', async () => {
    // The second detector only looks for foreign objects, so the kit is whole without it.
    const seen = { '/parts': kit, '/foreign': {} };
    const { bridge, server, verdict } = await start(seen);
    await verdict(passes);
    seen['/parts'] = { bolt: kit.bolt, gear: kit.gear };
    expect((await verdict(fails)).roles.find(({ type }) => type === 'nut').status).toBe('missing');

    seen['/parts'] = kit;
    await verdict(passes);
    seen['/foreign'] = undefined;
    expect(await verdict(isStale)).toMatchObject({
      pass: false,
      advice: ['wait for current detections from /foreign'],
    });

    seen['/foreign'] = {};
    await verdict(passes);
    if (!bridge.close) return;
    bridge.close();
    await until(() =>
      /passes\n[^]*Stale input: kit is unsure\n( {2}wait.*\n){2}$/.test(server.output.stdout),
    );
  });

  /** A detector whose every message holds what `partsAt` gives for its number, from when `play` is called. */
  async function startPlaying() {
    let [partsAt, frame] = [() => ({}), 0];
    const live = await start({
      get '/parts'() {
        return partsAt(frame++);
      },
    });
    await live.verdict(({ stale }) => !stale);
    const play = async (count, given) => {
      [partsAt, frame] = [given, 0];
      const before = live.verdicts().length;
      await until(() => frame >= count);
      return live.verdicts().slice(before);
    };
    return { ...live, play };
  }
  const only = (isSeen, parts = kit) =>
    Object.fromEntries(Object.entries(parts).filter(([type]) => isSeen(type)));

  it('passes neither two kits that each lack a part, nor a part that shows in one frame of eight', async () => {
    const { play, verdict, verdicts } = await startPlaying();
    await play(30, (frame) => only((type) => type !== (frame < 15 ? 'nut' : 'gear')));
    await play(48, (frame) => only((type) => type !== 'gear' || frame % 8 === 7));
    expect(verdicts().filter(passes)).toEqual([]);
    await play(1, () => kit);
    await verdict(passes);
  });

  it('passes a right kit on a conveyor at 10 cm/s, with 15% of its detections lost', async () => {
    const { play } = await startPlaying();
    const random = new Random(1);
    const moved = (frame) =>
      Object.entries(kit).map(([type, [x, y, z]]) => [type, [x + 0.005 * frame, y, z]]);
    const seenFrom = (first) => (frame) =>
      only(() => random.uniform() > 0.15, Object.fromEntries(moved(first + frame)));
    await play(20, seenFrom(0));
    const verdicts = await play(60, seenFrom(20));
    expect(verdicts.filter(fails)).toEqual([]);
    expect(verdicts.filter(passes).length).toBeGreaterThan(0.7 * verdicts.length);
  });

  it('takes a pass back when the stamps of its detector freeze', async () => {
    let frozenAt = Infinity;
    const { verdict } = await startOn(link, { '/parts': kit }, (now) => Math.min(now, frozenAt));
    await verdict(passes);
    frozenAt = Date.now() / 1000;
    expect(await verdict(isStale)).toMatchObject({ verdict: 'unsure', pass: false });
  });
});

it('needs a model that has the scene', async () => {
  const user = learnt();
  const args = ['serve', '--rosbridge', (await startRosbridge()).url, '--check', 'tray'];
  expect(user.run(args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--check needs --scenes/),
  });
  expect(user.fail(...args, '--scenes', 'm.json')).toMatch(/tray.*kit/);
});
