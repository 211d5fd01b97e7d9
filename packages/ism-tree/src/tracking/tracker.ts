import { optionError } from '@scenewise/errors';
import { distance } from '@scenewise/geometry';
import { append, checkObjects } from '@scenewise/ism';
import type { Observation, ObservedObject } from '@scenewise/plugin-api';
import { hiddenSecondsOf } from '../assembly/step-memory.js';
import type { MemoryOptions } from '../assembly/step-memory.js';
import type { SceneInstance } from '../search/instance.js';
import type { Recognizer } from '../search/recognizer.js';
import { DetectionWindow } from './detection-window.js';
import type { Sighting } from './detection-window.js';
import { JointWatch } from './joint-watch.js';
import type { JointChange, JointEvidence } from './joint-watch.js';
import { StepWatch } from './step-watch.js';
import type { StepChange } from './step-watch.js';

export interface TrackerOptions extends MemoryOptions {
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
  | ({ kind: 'step'; step: StepChange } & TrackedInstance)
  | ({ kind: 'joint'; joint: JointChange } & TrackedInstance)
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
  sightings: Sighting[];
  /** The filled roles as last announced, and as they are now; empty for none. */
  announced: string;
  current: string;
  /** When `current` last began to differ from `announced`. */
  since: number;
  steps: StepWatch | undefined;
  joints: JointWatch | undefined;
}

/** An instance that shares no object with a track continues it only within this distance. */
const sameInstanceMetres = 0.3;

/** Follows scene instances through a stream of detections. It has no clock of its own. */
export class SceneTracker {
  readonly #recognizer: Recognizer;
  readonly #windowSeconds: number;
  readonly #settleSeconds: number;
  readonly #hiddenSeconds: number;
  readonly #window: DetectionWindow;
  #tracks: Track[] = [];
  #time = -Infinity;
  #numbered = 0;

  constructor(recognizer: Recognizer, options: TrackerOptions = {}) {
    const { windowSeconds = 1, settleSeconds = 0.3 } = options;
    if (!(windowSeconds >= 0)) throw optionError('windowSeconds', windowSeconds, 'at least 0');
    if (!(settleSeconds >= 0)) throw optionError('settleSeconds', settleSeconds, 'at least 0');
    this.#recognizer = recognizer;
    this.#window = new DetectionWindow((type) => recognizer.ignoresIds(type));
    this.#windowSeconds = windowSeconds;
    this.#settleSeconds = settleSeconds;
    this.#hiddenSeconds = hiddenSecondsOf(options);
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
    const seen = new Set(this.#associate(scenes));
    for (const track of this.#tracks)
      events.push(...this.#settle(track, seen.has(track)), ...this.#watch(track, seen.has(track)));
    this.#tracks = this.#tracks.filter(
      ({ announced, current, steps, joints }) =>
        announced !== '' || current !== '' || steps?.isBegun === true || joints?.isReading,
    );
    const announced = [...seen]
      .filter((track) => track.announced !== '')
      .map(({ latest }) => latest);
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
    const holders = new Map<Sighting, Track[]>();
    for (const track of free)
      for (const sighting of track.sightings) append(holders, sighting, track);
    return instances.map((instance) => {
      const sightings = instance.members.map(({ index }) => this.#window.sightings[index]);
      const known = likeliest(
        instance,
        sightings.flatMap((sighting) => holders.get(sighting) ?? []),
        free,
      );
      const now = {
        latest: { instance: known?.latest.instance ?? ++this.#numbered, ...instance },
        sightings,
      };
      if (known) {
        free.delete(known);
        return Object.assign(known, now);
      }
      const scene = this.#recognizer.sceneNamed(instance.scene, instance.variant);
      const steps =
        scene.assembly && !scene.repeats
          ? new StepWatch(scene, this.#settleSeconds, this.#hiddenSeconds)
          : undefined;
      const joints = JointWatch.of(scene, this.#settleSeconds);
      const track = { ...now, announced: '', current: '', since: this.#time, steps, joints };
      this.#tracks.push(track);
      return track;
    });
  }

  #watch(track: Track, seen: boolean): SceneEvent[] {
    const { latest, steps, joints } = track;
    const crossings = (joints?.update(this.#jointEvidenceOf(track, seen), this.#time) ?? []).map(
      (joint): SceneEvent => ({ kind: 'joint', joint, ...latest }),
    );
    if (!steps) return crossings;
    const filled = new Set(seen ? latest.members.map(({ role }) => role) : []);
    const changes = steps.update(filled, this.#time);
    return [
      ...changes.map((step): SceneEvent => ({ kind: 'step', step, ...latest })),
      ...crossings,
    ];
  }

  #jointEvidenceOf({ latest, sightings }: Track, seen: boolean): JointEvidence {
    const detected = this.#window.sightings;
    return {
      joints: seen ? latest.joints : [],
      members: latest.members
        .map(({ role, unit }, at) => ({ role, unit, index: detected.indexOf(sightings[at]) }))
        .filter(({ index }) => index >= 0),
      objects: detected.map(({ object }) => object),
    };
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

/** `holders` names a track once for each of the instance's objects that it had. */
function likeliest(
  instance: SceneInstance,
  holders: readonly Track[],
  free: ReadonlySet<Track>,
): Track | undefined {
  const isOpen = (track: Track): boolean =>
    free.has(track) && track.latest.scene === instance.scene;
  const sharing = holders.filter(isOpen);
  let [best, most]: [Track | undefined, number] = [undefined, 0];
  for (const track of sharing.length > 0 ? new Set(sharing) : [...free].filter(isOpen)) {
    const metres = distance(track.latest.pose.position, instance.pose.position);
    const shared = sharing.filter((other) => other === track).length;
    const likeness = shared + Math.max(0, 1 - metres / sameInstanceMetres);
    if (likeness > most) [best, most] = [track, likeness];
  }
  return best;
}
