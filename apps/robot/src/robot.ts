import { compose } from '@scenewise/geometry';
import { createScenewise } from '@scenewise/sdk';
import type {
  Checker,
  Detection,
  Detector,
  ObservedObject,
  ObstacleMap,
  Recognizer,
  SceneModel,
} from '@scenewise/sdk';
import { wantedOf } from './beliefs.js';
import { unlabelledBoxes } from './boxes.js';
import { isClearFor } from './driving.js';
import { Navigator } from './navigator.js';
import { placeOf } from './plane.js';
import { chassis, stop } from './platform.js';
import type { Platform, Reading, Velocity } from './platform.js';
import { reportScenes } from './reporting.js';
import type { SceneReport } from './reporting.js';
import { Sightings } from './sightings.js';
import { mapOptions, Terrain } from './terrain.js';

export interface RobotOptions {
  /** The robot looks for one instance of each of its scenes. */
  model: SceneModel;
  /** Metres along the floor from which the localiser knows an object of a type. */
  sightRange: (type: string) => number;
  /** The types that the localiser does not know, and that a box in the map may be: `Chair` by default. */
  furniture?: readonly string[];
  /** Whether to look first where missing objects are predicted: true by default. */
  predict?: boolean;
  /** Where the camera's phase wraps, if it is a time-of-flight camera. */
  nonAmbiguityRange?: number;
}

/** `stale` and `blind` last until the input is good again. `done` and `exhausted` end the search. */
export type RobotState = 'searching' | 'stale' | 'blind' | 'done' | 'exhausted';

/** Seconds after which a reading is too old to drive by. */
const defaultStaleAfter = 0.6;

/** Maps its surroundings, and searches them until it has found every object of every scene. */
export class Robot {
  state: RobotState = 'stale';
  /** The last reading that was used, and the obstacles in it. */
  last?: { reading: Reading; detection: Detection };
  /** What the localiser has found, and then the boxes with no label. */
  objects: ObservedObject[] = [];
  scenes: SceneReport[];
  /** From the first good reading on. */
  navigator?: Navigator;
  readonly #platform: Platform;
  readonly #options: RobotOptions;
  readonly #detector: Detector;
  readonly #map: ObstacleMap;
  readonly #recognizer: Recognizer;
  readonly #checkers: Checker[];
  readonly #sightings = new Sightings();

  constructor(platform: Platform, options: RobotOptions) {
    const { model, predict = true, nonAmbiguityRange } = options;
    const scenewise = createScenewise();
    this.#platform = platform;
    this.#options = options;
    this.#detector = scenewise.detector({ nonAmbiguityRange, maxHeight: chassis.height + 0.1 });
    this.#map = scenewise.map(mapOptions);
    this.#recognizer = scenewise.recognizer(model, { predict });
    this.#checkers = model.scenes.map(({ name }) => scenewise.checker(model, { scene: name }));
    this.scenes = this.#recognize();
  }

  get isFinished(): boolean {
    return this.state === 'done' || this.state === 'exhausted';
  }

  /** Senses, thinks and drives. Call it every `chassis.period` seconds. Any fault stops the robot. */
  step(): void {
    let velocity = stop;
    try {
      if (!this.isFinished) [this.state, velocity = stop] = this.#decide(this.#platform.sense());
    } finally {
      this.#platform.drive(velocity);
    }
  }

  #decide(reading: Reading | undefined): [RobotState, Velocity?] {
    if (!reading || !(Math.abs(this.#platform.now() - reading.time) <= defaultStaleAfter))
      return ['stale'];
    const { frame, time, worldFromBase, baseFromCamera } = reading;
    const detection = this.#detector.detect(frame, { samples: true, baseFromCamera });
    this.last = { reading, detection };
    if (detection.status === 'blind') return ['blind'];

    const place = placeOf(worldFromBase);
    const worldFromCamera = compose(worldFromBase, baseFromCamera);
    if (!this.navigator) this.#map.assumeFree(worldFromBase, { radius: chassis.blindRadius });
    const navigator = (this.navigator ??= new Navigator(new Terrain(this.#map, place)));
    const isFused = this.#map.fuse(detection, { worldFromCamera, time }) === 'fused';
    navigator.terrain.read();
    this.#sightings.add(reading.objects, worldFromCamera.position, time);
    this.objects = [...this.#sightings.objects, ...unlabelledBoxes(navigator.terrain, this.scenes)];
    this.scenes = this.#recognize();

    const wanted = wantedOf(this.scenes, this.#options.sightRange, this.#options.predict ?? true);
    if (wanted.length === 0) return ['done'];
    const velocity = navigator.steer(
      place,
      wanted,
      (step) => isFused && isClearFor(step, worldFromBase, this.#map),
    );
    return velocity ? ['searching', velocity] : ['exhausted'];
  }

  /** A box has no label, so it fits any role. One that is taken for a cup or a phone is withdrawn. */
  #recognize(): SceneReport[] {
    const { model, furniture = ['Chair'] } = this.#options;
    const { objects } = this;
    const recognition = this.#recognizer.recognize({ objects });
    const impostors = recognition.scenes
      .flatMap(({ members }) => members)
      .filter(({ index, type }) => !objects[index].type && !furniture.includes(type))
      .map(({ index }) => index);
    if (impostors.length === 0) return reportScenes(model, this.#checkers, objects, recognition);
    this.objects = objects.filter((_, index) => !impostors.includes(index));
    return this.#recognize();
  }
}
