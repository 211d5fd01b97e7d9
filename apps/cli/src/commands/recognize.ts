import { plural } from '@scenewise/errors';
import { describeValue } from '@scenewise/formats';
import { describeLabel } from '@scenewise/plugin-api';
import type { MissingRole, Recognition, SceneEvent, SceneInstance } from '@scenewise/sdk';
import { openSceneModel } from '@scenewise/sdk/node';
import type { Result } from '@scenewise/sdk/node';
import type { JsonFlag, ProjectFlags } from '../flags.js';
import { withMcap } from '../mcap.js';
import { observationsFrom, stoppedEarly, titleOf } from '../observations.js';
import { print, printJson, table, warn } from '../output.js';
import { openSceneProject } from '../scene-project.js';
import type { TopicFlags } from '../topic-flags.js';
import { createTrackingClock } from '../tracking-clock.js';

export interface RecognizeFlags extends ProjectFlags, JsonFlag, TopicFlags {
  mcap?: string;
  minConfidence?: number;
  minScore?: number;
  budget?: number;
  predict?: boolean;
  track?: boolean;
}

export async function recognize(
  modelPath: string,
  source: string,
  flags: RecognizeFlags,
): Promise<void> {
  await withMcap(flags.mcap, [modelPath, source], recognizeAll(modelPath, source, flags));
}

async function* recognizeAll(
  modelPath: string,
  source: string,
  flags: RecognizeFlags,
): AsyncGenerator<Result> {
  const scenewise = await openSceneProject(flags);
  const model = await openSceneModel(modelPath);
  const { minConfidence, minScore, budget, predict } = flags;
  const options = { minConfidence, minScore, budget, predict, onWarning: warn };
  const observations = await observationsFrom(scenewise, source, flags);

  if (flags.track) {
    const tracker = scenewise.tracker(model, options);
    const timeOf = createTrackingClock(warn);
    let wasIncomplete = false;
    for await (const observation of observations) {
      const tracking = tracker.update(observation, { time: timeOf(observation) });
      const lines = tracking.events.map(describeEvent);
      if (tracking.incomplete !== wasIncomplete)
        lines.unshift(
          wasIncomplete
            ? 'the search is complete again'
            : `${stoppedEarly}, so the answers are incomplete`,
        );
      wasIncomplete = tracking.incomplete;
      await (flags.json
        ? printJson(tracking)
        : print(...lines.map((line) => `${tracking.time} s: ${line}`)));
      yield { observation: tracking, answer: { ...tracking, frameId: observation.frameId } };
    }
    return;
  }
  const recognizer = scenewise.recognizer(model, options);
  let number = 0;
  for await (const observation of observations) {
    const answer = recognizer.recognize(observation);
    await (flags.json ? printJson(answer) : print(...describe(answer, ++number)));
    yield { observation, answer };
  }
}

function describe(answer: Recognition, number: number): string[] {
  const [{ scenes }, title] = [answer, titleOf(answer, number)];
  if (scenes.length === 0) return [`${title}: no scene`];
  const [header, ...rows] = table([
    ['scene', 'confidence', 'members [index]', 'missing'],
    ...scenes.map(rowOf),
  ]);
  return [
    title,
    `  ${header}`,
    ...rows.flatMap((row, index) => [`  ${row}`, ...detailsOf(scenes[index])]),
  ];
}

function rowOf({ scene, confidence, members, missing }: SceneInstance): string[] {
  return [
    scene,
    confidence.toFixed(2),
    members.map((member) => `${describeLabel(member)} [${member.index}]`).join(', '),
    missing.map(describeLabel).join(', ') || '-',
  ];
}

function detailsOf({ members, missing, joints }: SceneInstance): string[] {
  const moving = joints
    .filter(({ kind }) => kind !== 'rigid')
    .map(({ roles, kind, value }) => {
      const ends = members.filter(({ role }) => roles.includes(role)).map(describeLabel);
      return `${kind} joint of ${ends.join(' and ')} at ${describeValue(kind, value)}`;
    });
  return [...moving, ...missing.flatMap(describePrediction)].map((line) => `    ${line}`);
}

function describePrediction(role: MissingRole): string[] {
  return (role.poses ?? []).slice(0, 1).map(({ position, weight }) => {
    const place = position.map((metres) => metres.toFixed(2)).join(', ');
    return `${describeLabel(role)} is likeliest at (${place}), with weight ${weight.toFixed(2)}`;
  });
}

export function describeEvent(event: SceneEvent): string {
  if (event.kind === 'reset')
    return `the clock jumped back from ${event.from} s, so tracking starts again`;
  if (event.kind === 'joint') {
    const { kind, value, holds } = event.joint;
    return `${event.scene} ${event.instance}: ${describeLabel(event.joint)} ${holds ? 'is within its bound again' : 'has left its bound'}, at ${describeValue(kind, value)}`;
  }
  if (event.kind === 'step') {
    const { state, before = [], done } = event.step;
    const awaited = event.missing.filter(({ role }) => before.includes(role)).map(describeLabel);
    const what = {
      done: 'is in place',
      early: `came too early${awaited.length > 0 ? `, before ${awaited.join(' and ')}` : ''}`,
      undone: 'is no longer in place',
    }[state];
    return `${event.scene} ${event.instance}: ${describeLabel(event.step)} ${what}, with ${plural(done.length, 'step')} done`;
  }
  const { scene, instance, kind, confidence, missing } = event;
  const lacking = missing.length === 0 ? '' : `, without ${missing.map(describeLabel).join(', ')}`;
  return `${scene} ${instance} ${kind === 'lost' ? 'was lost' : `${kind} at ${confidence.toFixed(2)}${lacking}`}`;
}
