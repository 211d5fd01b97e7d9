import type { SceneTracker } from '@scenewise/ism-tree';
import type { Observation } from '@scenewise/plugin-api';
import { sceneMessages, toJsonMessage } from '@scenewise/ros';
import type { Outgoing } from '@scenewise/ros';
import { objectFeed, defaultStaleAfter } from '@scenewise/ros/node';
import type { Job } from '@scenewise/ros/node';
import { LiveCheck } from '../live-check.js';
import { LiveTracker } from '../live-tracker.js';
import type { ServeOptions } from './serve-options.js';

/** What `serve` does with objects. One job per detector, so that each can go stale by itself. */
export function sceneJobs(sceneTracker: SceneTracker, options: ServeOptions): Job<Observation>[] {
  const {
    detectionTopics = [],
    objectFrames = [],
    staleAfter = defaultStaleAfter,
    checker,
  } = options;
  const sources = detectionTopics.map((name) => ({
    name,
    topics: [name],
    objectFrames: [] as readonly string[],
  }));
  if (objectFrames.length > 0 || sources.length === 0)
    sources.push({ name: objectFrames.join() || 'the detector', topics: [], objectFrames });
  const tracker = new LiveTracker(sceneTracker);
  const names = sources.map(({ name }) => name);
  const check =
    checker && new LiveCheck(checker, { sources: names, staleAfter, onChange: options.onVerdict });

  const verdict = (): Outgoing[] => {
    const due = check?.review();
    return due ? [toJsonMessage('check', due)] : [];
  };
  const publish = (answer: ReturnType<LiveTracker['idle']>): Outgoing[] => {
    if (!answer) return verdict();
    options.onResult?.({ observation: answer, answer });
    const events = answer.events.map((event) => toJsonMessage('events', event));
    return [...sceneMessages(answer, answer), ...events, ...verdict()];
  };
  return sources.map(({ name, ...source }) => ({
    name: 'objects',
    feed: objectFeed({ ...options, ...source }, '--detections'),
    handle(observation, { fault }) {
      const answer = tracker.update(observation, name);
      // A frozen detector would repeat its last look, and so its pass, for ever.
      if (!fault) check?.hear(name, tracker.current);
      return publish(answer);
    },
    idle: () => publish(tracker.idle()),
    end() {
      check?.forget();
      return verdict();
    },
  }));
}
