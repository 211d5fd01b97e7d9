import { ScenewiseError } from '@scenewise/errors';
import type { LabelledFrame } from '@scenewise/sdk';
import type { Frames, Place } from '../../documents/obstacles.js';
import type { OpenFrames } from './frames.js';

/** The labelled frames of one set, in order. One without `labels` has a label file. */
export interface LabelledSet {
  frames: Frames;
  places: { place: Place; name: string; labels?: Uint8Array }[];
}

export interface NamedExample extends LabelledFrame {
  place: Place;
  name: string;
}

/** Reads each frame anew under the set's present options, one by one and each bag only once. */
export async function* examplesOf(
  open: OpenFrames,
  places: LabelledSet['places'],
): AsyncGenerator<NamedExample> {
  for (const input of new Set(places.map(({ place }) => place.input))) {
    const wanted = places.filter(({ place }) => place.input === input);
    if (wanted.every(({ labels }) => !labels)) {
      yield { ...wanted[0], ...(await open.pipeline.labelled(await open.tree.open(input))) };
      continue;
    }
    for await (const reading of open.read(input)) {
      const { place, name, labels } = wanted[0];
      if (reading.place.frame !== place.frame || !labels) continue;
      if (!reading.source) throw reading.error;
      yield { place, name, labels, frame: reading.source.frame };
      wanted.shift();
      if (wanted.length === 0) break;
    }
    if (wanted.length > 0)
      throw new ScenewiseError('invalid-input', `${wanted[0].name} can no longer be read.`);
  }
}
