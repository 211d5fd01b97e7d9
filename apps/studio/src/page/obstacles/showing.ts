import { currentSet, framesOf } from '../../documents/obstacles.js';
import type { FrameSet, ObstacleDocument, Place } from '../../documents/obstacles.js';
import { remember } from '../../documents/remember.js';
import type { ShownFrame } from '../../worker/obstacles/api.js';
import type { WorkerApi } from '../../worker/main.js';
import type { Shower } from '../desk/desk.js';
import type { Link } from '../desk/link.js';
import { catalogue } from '../project.js';

/** What a document shows. Painting leaves it the same, and so costs the worker nothing. */
export interface ObstacleView {
  examples: string[];
  frame?: ShownFrame;
}

type Request = Parameters<WorkerApi['showFrame']>;

/** What the worker needs for one frame of a set. A model brings its own stages. */
export function requestFor(
  { model, stages }: ObstacleDocument,
  set: FrameSet,
  place: Place,
): Request {
  const shared = model?.isUsed ? { model: model.file } : stages;
  return [framesOf(set), shared, place, set.labelled.includes(place.input)];
}

export function createShower(link: Link): Shower<ObstacleDocument, ObstacleView> {
  const start = remember(async () => {
    catalogue.value = await link.ask('catalogue');
    return link.ask('frameExamples');
  });
  const show = remember((...request: Request) => link.ask('showFrame', ...request));
  return async (document) => {
    const [examples, set] = [await start(), currentSet(document)];
    return { examples, frame: set && (await show(...requestFor(document, set, set.place))) };
  };
}
