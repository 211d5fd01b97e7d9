import { paintedIn } from '../../documents/obstacles.js';
import type { Frames, FrameSet, ObstacleDocument } from '../../documents/obstacles.js';
import { desk, goTo } from './state.js';

export function openExample(example: string): void {
  const open = desk.document.value.sets.find((set) => set.example === example);
  if (open) goTo(open.id);
  else
    desk.attempt('Filming the example', async (document) =>
      withNewSet(document, setOf(await desk.link.ask('exampleOf', example), example)),
    );
}

export function closeSet(id: string): void {
  desk.change('Closing', (document) => {
    const sets = document.sets.filter((set) => set.id !== id);
    const current = document.current === id ? sets.at(-1)?.id : document.current;
    return { ...document, sets, current };
  });
}

export function setOf(frames: Frames, title: string): FrameSet {
  const place = { input: frames.inputs[0], frame: 0 };
  const work = { labelled: [], paintings: {}, picks: {}, warnings: [], trainsOnFiles: true };
  return { ...frames, ...work, id: crypto.randomUUID(), title, place };
}

/**
 * Earlier sets stay open if they hold painted labels, or are `spared`. Label files that arrive
 * beside such work may be there only to be looked at, so they wait to be ticked.
 */
export function withNewSet(
  document: ObstacleDocument,
  set: FrameSet,
  spared?: FrameSet,
): ObstacleDocument {
  const kept = document.sets.filter((one) => one === spared || paintedIn(one).length > 0);
  const trainsOnFiles = kept.every(({ example }) => example !== undefined);
  return { ...document, sets: [...kept, { ...set, trainsOnFiles }], current: set.id };
}
