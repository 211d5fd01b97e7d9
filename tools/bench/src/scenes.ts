import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRight, readCases, SceneOracle } from '@scenewise/acceptance';
import type { SceneCase } from '@scenewise/acceptance';
import { createScenewise, formatSceneModel } from '@scenewise/sdk';
import type { Recognizer } from '@scenewise/sdk';
import { openRecording } from '@scenewise/sdk/node';
import {
  dataFolder,
  geometricMean,
  median,
  report,
  timeMedian,
  timeOnce,
  verdict,
} from './measure.js';
import { plot } from './plot.js';

/** What asr_lib_ism takes to learn each recording, on the machine of its other figures. */
const peerLearning = { story_1: 1300, story_2: 1300, levels: 2200 };
const rounds = 9;

/** Recognition and learning on the authors' three large recordings, against their library. */
export async function run(): Promise<void> {
  if (!dataFolder) {
    console.log('\nscenes: skipped, because SCENEWISE_DATA is not set.');
    return;
  }
  const folder = join(dataFolder, 'scenes');
  const peer = readFileSync(join(folder, 'peer.csv'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const scenewise = createScenewise();
  const [learning, recognition] = [[], []] as Record<string, string | number>[][];
  const [ratios, learningRatios] = [[], []] as number[][];

  for (const [name, peerMs] of Object.entries(peerLearning)) {
    const path = join(folder, `${name}.sqlite`);
    const ms = await timeMedian(async () =>
      formatSceneModel(scenewise.learn(await openRecording(path))),
    );
    learning.push({ recording: name, ms, 'peer ms': peerMs, 'times the peer': peerMs / ms });
    learningRatios.push(peerMs / ms);

    const recording = await openRecording(path);
    const model = scenewise.learn(recording);
    const recognizer = scenewise.recognizer(model);
    const oracles = model.scenes.map((scene) => new SceneOracle(scene, recording));
    const cases = readCases(folder, name);
    const times = timeCases(recognizer, cases);
    for (const [, kind, , peerMedian] of peer.filter(([recorded]) => recorded === name)) {
      const ofKind = cases.filter((entry) => entry.kind === kind);
      const ours = median(ofKind.map((entry) => times[cases.indexOf(entry)]));
      const oracleMs = timeOnce(() => oracles.map((oracle) => oracle.recognize(ofKind[0].objects)));
      ratios.push(Number(peerMedian) / ours);
      recognition.push({
        recording: name,
        kind,
        right: `${ofKind.filter((entry) => isRight(entry, recognizer.recognize(entry))).length}/${ofKind.length}`,
        'median ms': ours,
        'peer ms': Number(peerMedian),
        'times the peer': Number(peerMedian) / ours,
        'times the oracle (first case)': oracleMs / times[cases.indexOf(ofKind[0])],
      });
    }
  }

  report('Recognition', recognition);
  const real = ratios.filter((_, row) => recognition[row].recording !== 'levels');
  report('Times the peer, as geometric means', [
    { 'real recordings': geometricMean(real), 'with the synthetic one': geometricMean(ratios) },
  ]);
  plot(
    'scene-speed',
    'Recognition: times as fast as asr_lib_ism',
    recognition.map(({ recording, kind }, row) => [`${recording} ${kind}`, ratios[row]]),
  );
  verdict(
    'a geometric mean of 3000 times the peer',
    geometricMean(ratios),
    geometricMean(ratios) >= 3000,
  );
  verdict('no kind under 100 times the peer', Math.min(...ratios), Math.min(...ratios) >= 100);
  report('Learning, from the SQLite file to the JSON text', learning);
  verdict('10 times the peer', Math.min(...learningRatios), Math.min(...learningRatios) >= 10);
}

/** Each case's median over rounds through all cases, so that no case runs twice in a row. */
function timeCases(recognizer: Recognizer, cases: readonly SceneCase[]): number[] {
  const round = (): number[] => cases.map((entry) => timeOnce(() => recognizer.recognize(entry)));
  for (const start = performance.now(); performance.now() - start < 500;) round();
  const times = Array.from({ length: rounds }, round);
  return cases.map((_, index) => median(times.map((each) => each[index])));
}
