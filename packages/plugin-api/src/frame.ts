import type { Camera } from '@scenewise/geometry';

/** What every frame has. Pixel arrays run row by row from the top left, with no padding. */
export interface FrameGrid {
  width: number;
  height: number;
  /** Strength of the returned signal, in any linear unit. */
  amplitude?: Float32Array | Uint16Array;
  /** How sure the camera is of each pixel, in any unit in which larger is surer. */
  confidence?: Uint8Array | Uint16Array | Float32Array;
  /** Metres at which the camera's phase wraps, where the file tells. The option of that name wins. */
  nonAmbiguityRange?: number;
  /** Seconds. An answer repeats it. */
  time?: number;
  /** The optical frame's name. An answer repeats it. */
  frameId?: string;
}

/** One distance per pixel. Zero and NaN are invalid, -Infinity is "too close", and +Infinity "nothing in range". */
export interface ImageFrame extends FrameGrid {
  /** `depth` is z along the optical axis; `range` is the distance along the pixel's ray. */
  kind: 'depth' | 'range';
  values: Float32Array | Uint16Array;
  /** Metres per count: by default 0.001 for 16-bit values and 1 for floats. */
  scale?: number;
  camera: Camera;
}

/** One point per pixel, for sensors that apply their own calibration. */
export interface PointFrame extends FrameGrid {
  kind: 'points';
  /** x, y, z of each pixel in metres, in the optical frame: z forward, x right, y down. */
  points: Float32Array;
}

/** One image of a time-of-flight or depth camera. */
export type RangeFrame = ImageFrame | PointFrame;

/** The values of a mask. In training labels, `unknown` means "not judged". */
export const Label = { unknown: 0, ground: 1, obstacle: 2, drop: 3 } as const;
export type Label = (typeof Label)[keyof typeof Label];

/** A frame with one `Label` per pixel. */
export interface LabelledFrame {
  frame: RangeFrame;
  labels: Uint8Array;
}
