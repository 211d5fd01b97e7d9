import type { ScenewiseError } from '@scenewise/errors';
import type { FramePipelineOptions } from '../../frame-pipeline.js';
import type { LoadOptions } from '../project.js';

/**
 * Each thread loads the project for itself, so plugins go by name and files by path. The unit of
 * work is one frame's file or one whole stream.
 */
export interface BatchOptions extends LoadOptions, FramePipelineOptions<string> {
  /** The number of threads. By default one per core, where the batch is large enough to gain. */
  workers?: number;
  /** Takes every `count`th input, from the `index`th on. `index` runs from 1. */
  shard?: readonly [index: number, count: number];
  /** Told before each input how many are done. */
  onProgress?: (done: number, total: number) => void;
}

/** The folders that each frame's files are written to. */
export interface FrameOutputs {
  /** Palette PNGs of `Label`s. */
  masks?: string;
  /** A picture of each stage. */
  stages?: string;
  /** The points of obstacles and drop edges, as PCD. */
  points?: string;
  /** Grids, as ROS maps. */
  maps?: string;
}

export interface DetectFilesOptions extends BatchOptions, FrameOutputs {
  /** Whether answers have a planar scan. */
  scan?: boolean;
  /** Whether each frame comes with its whole `result`. Streams then run on the calling thread. */
  results?: boolean;
  /** Told of each bad input or frame, in its place. The batch then goes on; without it, it ends. */
  onFailure?: (failure: Failure) => void;
}

/** An input, or a frame of a stream, that has no answer. */
export interface Failure {
  path: string;
  /** Its place in a stream. */
  index?: number;
  error: ScenewiseError;
}
