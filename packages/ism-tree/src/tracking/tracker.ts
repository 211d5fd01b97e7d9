import { optionError } from '@scenewise/errors';
import { distance } from '@scenewise/geometry';
import { checkObjects } from '@scenewise/ism';
import type { Observation, ObservedObject } from '@scenewise/plugin-api';
import type { SceneInstance } from '../instance.js';
import type { Recognizer } from '../recognizer.js';
import { DetectionWindow } from './detection-window.js';
import type { Sighting } from './detection-window.js';

export interface TrackerOptions {
  /** How long a detection counts after it was made. 1 by default. */
  windowSeconds?: number;
  /** How long a change has to last before it is announced. 0.3 by default. */
  settleSeconds?: number;
}

export interface UpdateOptions {
  /** Seconds. By default the observation's own time; give it where stamps are absent or zero. */
  time?: number;
  /** Which detector this is. It keeps apart the like objects of different detectors. */
  source?: string;
}

/** An instance with a number that it keeps from update to update. */
export interface TrackedInstance extends SceneInstance {
  instance: number;
}

/** `changed` means that other roles are filled. `reset` means that the clock jumped back. */
export type SceneEvent =
  | ({ kind: 'appeared' | 'changed' | 'lost' } & TrackedInstance)
  | { kind: 'reset'; from: number; to: number };

export interface Tracking {
  /** The latest time so far. */
  time: number;
  /** The detections within the window. Members' indices point into this. */
  objects: ObservedObject[];
  /** The announced instances that are recognised now. */
  scenes: TrackedInstance[];
  events: SceneEvent[];
  incomplete: boolean;
}

interface Track {
  latest: TrackedInstance;
  sightings: Set<Sighting>;
  /** The filled roles as last announced, and as they are now; empty for none. */
  announced: string;
  current: string;
  /** When `current` last began to differ from `announced`. */
  since: number;
}

/** An instance that shares no object with a track continues it only within this distance. */
const sameInstanceMetres = 0.3;

/** Follows scene instances through a stream of detections. It has no clock of its own. */
export class SceneTracker {
  readonly #recognizer: Recognizer;
  readonly #windowSeconds: number;
  readonly #settleSeconds: number;
  readonly #window: DetectionWindow;
  #tracks: Track[] = [];
  #time = -Infinity;
  #numbered = 0;

  constructor(
    recognizer: Recognizer,
    { windowSeconds = 1, settleSeconds = 0.3 }: TrackerOptions = {},
  ) {
    if (!(windowSeconds >= 0)) throw optionError('windowSeconds', windowSeconds, 'at least 0');
    if (!(settleSeconds >= 0)) throw optionError('settleSeconds', settleSeconds, 'at least 0');
    this.#recognizer = recognizer;
    this.#window = new DetectionWindow((type) => recognizer.ignoresIds(type));
    this.#windowSeconds = windowSeconds;
    this.#settleSeconds = settleSeconds;
  }

  /** Takes one detector's output. Call it with no objects to let time pass. */
  update(observation: Observation, options: UpdateOptions = {}): Tracking {
    checkObjects(observation.objects);
    // A stamp of zero is one that the detector did not set.
    const time =
      options.time ?? (observation.time === 0 ? Math.max(0, this.#time) : observation.time);
    if (time === undefined || !Number.isFinite(time))
      throw optionError('time', time, 'a finite number of seconds');
    const events = time < this.#time - this.#windowSeconds ? this.#reset(time) : [];
    this.#time = Math.max(this.#time, time);
    this.#window.add({ objects: observation.objects, time, source: options.source });
    this.#window.expire(this.#time - this.#windowSeconds);

    const objects = this.#window.sightings.map(({ object }) => object);
    const { scenes, incomplete } = this.#recognizer.recognize({ objects });
    const seen = this.#associate(scenes);
    for (const track of this.#tracks) events.push(...this.#settle(track, seen.includes(track)));
    this.#tracks = this.#tracks.filter(
      ({ announced, current }) => announced !== '' || current !== '',
    );
    const announced = seen.filter((track) => track.announced !== '').map(({ latest }) => latest);
    return { time: this.#time, objects, scenes: announced, events, incomplete };
  }

  #reset(to: number): SceneEvent[] {
    const lost = this.#tracks
      .filter(({ announced }) => announced !== '')
      .map(({ latest }): SceneEvent => ({ kind: 'lost', ...latest }));
    const events: SceneEvent[] = [{ kind: 'reset', from: this.#time, to }, ...lost];
    [this.#window.sightings, this.#tracks, this.#time] = [[], [], to];
    return events;
  }

  /** Each instance's track: the one that it shares most objects with, or lies nearest to, or a new one. */
  #associate(instances: readonly SceneInstance[]): Track[] {
    const free = new Set(this.#tracks);
    return instances.map((instance) => {
      const sightings = instance.members.map(({ index }) => this.#window.sightings[index]);
      const likeness = ({ latest, sightings: before }: Track): number =>
        latest.scene !== instance.scene
          ? 0
          : sightings.filter((sighting) => before.has(sighting)).length +
            Math.max(
              0,
              1 - distance(latest.pose.position, instance.pose.position) / sameInstanceMetres,
            );
      const known = [...free]
        .filter((track) => likeness(track) > 0)
        .sort((a, b) => likeness(b) - likeness(a))
        .at(0);
      const now = {
        latest: { instance: known?.latest.instance ?? ++this.#numbered, ...instance },
        sightings: new Set(sightings),
      };
      if (known) {
        free.delete(known);
        return Object.assign(known, now);
      }
      const track = { ...now, announced: '', current: '', since: this.#time };
      this.#tracks.push(track);
      return track;
    });
  }

  /** Announces a track's state once it has differed from the announced one for long enough. */
  #settle(track: Track, seen: boolean): SceneEvent[] {
    const state = seen ? track.latest.members.map(({ role }) => role).join() : '';
    const turned = track.current === track.announced || (state === '') !== (track.current === '');
    if (turned) track.since = this.#time;
    track.current = state;
    if (state === track.announced || this.#time - track.since < this.#settleSeconds - 1e-9)
      return [];
    const kind = state === '' ? 'lost' : track.announced === '' ? 'appeared' : 'changed';
    track.announced = state;
    return [{ kind, ...track.latest }];
  }
}
