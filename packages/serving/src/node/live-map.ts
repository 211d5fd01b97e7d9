import { quote, ScenewiseError } from '@scenewise/errors';
import type { Area } from '@scenewise/mapping';
import { mapMessages } from '@scenewise/ros';
import type { MapView, Outgoing, PlacedFrame } from '@scenewise/ros';
import { gridPeriod, StreamMap } from '../stream-map.js';
import type { StreamMapOptions, ViewParts } from '../stream-map.js';

type Added = ReturnType<StreamMap['add']> & { view?: MapView; messages: Outgoing[] };

/** The least seconds between the map's scans, and its tracks, however many frames the cameras give. */
const viewPeriod = 0.05;
const gridOnly: ViewParts = { scan: false, obstacles: false };

const messagesOf = (view: MapView | undefined): Outgoing[] => (view ? mapMessages(view) : []);

/** The map of a live robot. Its free floor is withdrawn whenever nothing keeps it current. */
export class LiveMap {
  readonly #map: StreamMap;
  readonly #staleAfter: number;
  /** When the map last had news, in seconds. Undefined once its free floor has been withdrawn. */
  #newsAt?: number;
  /** When the scan and the tracks last went out, and the newest frame that they do not show yet. */
  #shownAt = -Infinity;
  #unshown?: { source: PlacedFrame; parts: ViewParts };

  constructor(options: StreamMapOptions, staleAfter: number) {
    this.#map = new StreamMap(options);
    this.#staleAfter = staleAfter;
  }

  add(result: Parameters<StreamMap['add']>[0], now: number, parts: ViewParts): Added {
    const added = this.#map.add(result);
    const { source } = added;
    if (!this.#map.isNewest(source)) return { ...added, messages: this.idle(now) };
    [this.#newsAt, this.#unshown] = [now, { source, parts }];
    const view = this.#dueView(now) ?? this.#map.viewAfter(source, gridOnly);
    return { ...added, view, messages: messagesOf(view) };
  }

  idle(now: number): Outgoing[] {
    const silence = Math.abs(now - (this.#newsAt ?? now));
    if (silence > this.#staleAfter) return this.#withdraw();
    const view = this.#dueView(now);
    return messagesOf(view ?? (silence > gridPeriod ? this.#map.pendingGrid() : undefined));
  }

  #dueView(now: number): MapView | undefined {
    if (!this.#unshown || Math.abs(now - this.#shownAt) < viewPeriod) return undefined;
    const { source, parts } = this.#unshown;
    [this.#shownAt, this.#unshown] = [now, undefined];
    return this.#map.viewAfter(source, parts);
  }

  /** The robot may have started again by the next connection, with its odometry at zero. */
  end(): Outgoing[] {
    const messages = this.#withdraw();
    this.#map.restart();
    return messages;
  }

  /** Makes a rectangle of the fixed frame unknown, or the whole map. */
  clear(area?: Area): Outgoing[] {
    this.#map.clear(area);
    const isCurrent = this.#newsAt !== undefined;
    return messagesOf(isCurrent ? this.#map.pendingGrid() : this.#map.hazardGrid());
  }

  clearArea(json: string): Outgoing[] {
    return this.clear(areaOf(json));
  }

  #withdraw(): Outgoing[] {
    const view = this.#newsAt === undefined ? undefined : this.#map.hazardGrid();
    this.#newsAt = this.#unshown = undefined;
    return messagesOf(view);
  }
}

function areaOf(json: string): Area {
  const isCorner = (value: unknown): value is [number, number] =>
    Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
  try {
    const { min, max } = JSON.parse(json) as Record<string, unknown>;
    if (isCorner(min) && isCorner(max) && min[0] <= max[0] && min[1] <= max[1]) return { min, max };
  } catch {
    // The error below says what is wanted.
  }
  const message = `Nothing is cleared for ${quote(json)}. An area is {"min": [x, y], "max": [x, y]}, in metres in the fixed frame.`;
  throw new ScenewiseError('invalid-input', message);
}
