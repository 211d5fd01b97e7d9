import { setFlagsFromString } from 'node:v8';
import { openPipeline, openSceneModel, serve as run } from '@scenewise/sdk/node';
import type { Result, Verdict } from '@scenewise/sdk/node';
import { interruption } from '../interrupt.js';
import { mapOptionsOf } from '../map-flags.js';
import type { MapFlags } from '../map-flags.js';
import { optionsOf } from '../obstacle-flags.js';
import type { DetectFlags } from '../obstacle-flags.js';
import { notice, print, printJson, warn } from '../output.js';
import { openProject } from '../project.js';
import type { LinkOptions } from '../topic-flags.js';
import { answerOf } from '../detection-text.js';
import { describeCheck } from './check.js';
import { describeEvent } from './recognize.js';

export interface ServeFlags extends DetectFlags, MapFlags {
  scenes?: string;
  check?: string;
  obstacles: boolean;
  map: boolean;
  detections?: string[];
  staleAfter?: number;
  namespace?: string;
}

export async function serve(link: LinkOptions, flags: ServeFlags): Promise<void> {
  // V8 counts each frame's bytes against a limit that follows from the small heap. By default it would
  // collect the whole heap every few frames, which costs more than detecting does.
  setFlagsFromString('--heap-growing-percent=600');
  const scenewise = await openProject(flags);
  const model = flags.scenes === undefined ? undefined : await openSceneModel(flags.scenes);
  const options = optionsOf(flags);
  const pipeline = await openPipeline(scenewise, options);
  const { check: scene } = flags;
  await run({
    ...pipeline.readOptions,
    ...link,
    detector: flags.obstacles ? () => pipeline.detector() : undefined,
    map: flags.map && mapOptionsOf(flags),
    tracker:
      model && scenewise.tracker(model, { windowSeconds: flags.staleAfter, onWarning: warn }),
    checker: model && scene !== undefined ? scenewise.checker(model, { scene }) : undefined,
    detectionTopics: flags.detections,
    staleAfter: flags.staleAfter,
    namespace: flags.namespace,
    signal: interruption(),
    onNotice: notice,
    onResult: flags.json ? printResult : model && printEvents,
    onVerdict: flags.json ? (verdict) => void printJson(verdict) : printVerdict,
  });
}

/** The robot does not wait for a slow reader, which misses lines instead. */
function printResult(result: Result): void {
  if (process.stdout.writableNeedDrain) return;
  const line =
    'answer' in result
      ? result.answer
      : answerOf('live', result.source.index, { ...result.detection, scan: undefined });
  void printJson(line);
}

function printEvents(result: Result): void {
  if ('answer' in result && 'events' in result.answer)
    void print(...result.answer.events.map(describeEvent));
}

function printVerdict(verdict: Verdict): void {
  const title = verdict.stale ? 'Stale input' : `At ${verdict.time?.toFixed(2) ?? ''} s`;
  void print(...describeCheck(verdict, verdict.advice, title));
}
