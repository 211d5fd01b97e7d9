import type { Recording, SceneTools } from '@scenewise/sdk';
import { disk } from '@scenewise/sdk/node';
import type { JsonFlag, ProjectFlags } from './flags.js';
import { topicOptionsOf } from './topic-flags.js';
import type { TopicFlags } from './topic-flags.js';

/** The flags of every command that learns from recordings. */
export interface RecordingFlags extends ProjectFlags, JsonFlag, TopicFlags {
  scene?: string;
  heuristic?: string[];
  minScore?: number;
}

export function readRecordings(
  scenewise: SceneTools,
  paths: readonly string[],
  flags: RecordingFlags,
): Promise<Recording[]> {
  return scenewise.readRecordings(disk, paths, { ...topicOptionsOf(flags), scene: flags.scene });
}
