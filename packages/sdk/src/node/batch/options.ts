import type { Failure, Sharing } from '../pool/index.js';
import type { FramePipelineOptions } from '../../frame-pipeline.js';
import type { LoadOptions } from '../project.js';

/**
 * Each thread loads the project for itself, so plugins go by name and files by path. The unit of
 * work is one frame's file or one whole stream.
 */
export interface BatchOptions extends LoadOptions, FramePipelineOptions<string>, Sharing {}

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
