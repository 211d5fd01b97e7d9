/** Lens distortion, with models and coefficient order as in ROS `CameraInfo`. */
export interface Distortion {
  model: 'plumb_bob' | 'rational_polynomial' | 'equidistant';
  coefficients: readonly number[];
}

/** A pinhole camera in pixels, with (0, 0) at the centre of the top left pixel. */
export interface Camera {
  width: number;
  height: number;
  fx: number;
  fy: number;
  cx: number;
  cy: number;
  distortion?: Distortion;
}
