import { Checker, Recognizer, SceneTracker } from '@scenewise/ism-tree';
import { Random } from '@scenewise/simulator';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { kitWithout, model } from '../kit.fixture.js';
import { outbox } from '../robot.fixture.js';
import { sceneJobs } from './scene-jobs.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

/** `see` and `wait` give the verdict that then stands. A frame takes 0.1 s. */
function start(detectionTopics = ['/a']) {
  const [{ post, jsonOn }, changes] = [outbox(), new Array<string>()];
  const jobs = sceneJobs(new SceneTracker(new Recognizer(model)), {
    detectionTopics,
    checker: new Checker(model),
    onVerdict: ({ verdict }) => changes.push(verdict),
  });
  const after = (seconds, work) => {
    vi.advanceTimersByTime(1000 * seconds);
    post(work());
    return jsonOn('check').at(-1).verdict;
  };
  const see = (objects, detector = 0, fault?) =>
    after(0.1, () => jobs[detector].handle({ objects, time: performance.now() / 1000 }, { fault }));
  return {
    jsonOn,
    changes,
    see,
    watch: (count, objectsAt) => Array.from({ length: count }, (_, at) => see(objectsAt(at))),
    wait: (seconds) => after(seconds, () => jobs[0].idle()),
    end: () => after(0, () => jobs[0].end()),
  };
}
const whole = () => kitWithout();

describe('a live check', () => {
  it.each([1, 3, 10])(
    'does not pass a kit without a gear after %d looks at one without a plug',
    (count) => {
      const { watch } = start();
      expect(watch(count + 20, (at) => kitWithout(at < count ? 'plug' : 'gear'))).not.toContain(
        'pass',
      );
      expect(watch(10, whole).at(-1)).toBe('pass');
    },
  );

  it('does not pass an absent gear that is detected in one frame of eight', () => {
    expect(start().watch(48, (at) => kitWithout(at % 8 ? 'gear' : ''))).not.toContain('pass');
  });

  it('passes a right kit on a conveyor at 10 cm/s, with 15% of its detections lost', () => {
    const verdicts = Array.from({ length: 10 }, (_, seed) => {
      const random = new Random(seed);
      const seenAt = (at) => kitWithout('', 0.01 * at).filter(() => random.uniform() > 0.15);
      return start().watch(50, seenAt).slice(8);
    }).flat();
    expect(verdicts).not.toContain('fail');
    const passes = verdicts.filter((verdict) => verdict === 'pass');
    expect(passes.length / verdicts.length).toBeGreaterThanOrEqual(0.9);
  });

  it('does not count looks from before a silence', () => {
    const { watch, wait, see, changes } = start();
    watch(10, whole);
    expect([wait(5), see(whole())]).toEqual(['unsure', 'unsure']);
    expect(changes).toEqual(['unsure', 'pass', 'unsure', 'unsure']);
  });

  it('takes a pass back when the detector has frozen', () => {
    const { watch, see, jsonOn } = start();
    expect(watch(10, whole).at(-1)).toBe('pass');
    for (let count = 0; count < 11; count++) see(whole(), 0, { status: 'frozen' });
    expect(jsonOn('check').at(-1)).toMatchObject({ verdict: 'unsure', stale: true });
  });

  it('needs every detector, even one that sees nothing', () => {
    const { watch, see, jsonOn } = start(['/parts', '/foreign']);
    for (let count = 0; count < 5; count++)
      [whole(), []].forEach((objects, at) => see(objects, at));
    expect(jsonOn('check').at(-1)).toMatchObject({ pass: true, stale: false });
    watch(11, whole);
    expect(jsonOn('check').at(-1)).toMatchObject({
      verdict: 'unsure',
      pass: false,
      stale: true,
      advice: ['wait for current detections from /foreign'],
    });
  });

  it("does not count a slow detector's message once for each of a quick one's", () => {
    const { see } = start(['/parts', '/foreign']);
    see(whole());
    expect(Array.from({ length: 8 }, () => see([], 1))).not.toContain('pass');
  });

  it('waits for a whole look after a silence', () => {
    const { see, wait, jsonOn } = start(['/parts', '/foreign']);
    see(whole());
    wait(0.5);
    see([], 1);
    wait(0.5);
    see(whole());
    expect(jsonOn('check').at(-1).advice).toEqual(['wait for current detections from /foreign']);
  });

  it('is repeated four times a second, and taken back when the link ends', () => {
    const { watch, wait, end, jsonOn } = start();
    watch(10, whole);
    const before = jsonOn('check').length;
    for (let count = 0; count < 20; count++) expect(wait(0.04)).toBe('pass');
    expect(jsonOn('check').length - before).toBe(3);
    expect(end()).toBe('unsure');
  });
});

it('tells that a scene has appeared, and that it is lost with its detector', () => {
  const { watch, wait, jsonOn } = start();
  watch(10, whole);
  for (let count = 0; count < 4; count++) wait(0.5);
  expect(jsonOn('events').map(({ kind }) => kind)).toEqual(['appeared', 'lost']);
  expect(jsonOn('scenes').at(-1).scenes).toEqual([]);
});
