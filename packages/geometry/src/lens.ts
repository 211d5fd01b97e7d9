/** Lens distortion, with models and coefficient order as in ROS `CameraInfo`. */
export interface Distortion {
  model: 'plumb_bob' | 'rational_polynomial' | 'equidistant';
  coefficients: readonly number[];
}

/** Moves a point of the image plane z = 1, given as x and y, in place. */
export type PlaneMap = (point: Float64Array) => void;

/** Takes ideal points to where the lens shows them; undefined for a lens that bends nothing. */
export function lensOf(distortion: Distortion | undefined): PlaneMap | undefined {
  if (!distortion || !isDistorting(distortion)) return undefined;
  const { model, coefficients } = distortion;
  return model === 'equidistant' ? fisheyeLens(coefficients) : polynomialLens(coefficients);
}

/** Whether the lens bends any ray. A fisheye does so with no coefficients too. */
export function isDistorting(distortion: Distortion | undefined): boolean {
  if (!distortion) return false;
  return distortion.model === 'equidistant' || distortion.coefficients.some((part) => part !== 0);
}

function polynomialLens(coefficients: readonly number[]): PlaneMap {
  const [k1 = 0, k2 = 0, p1 = 0, p2 = 0, k3 = 0, k4 = 0, k5 = 0, k6 = 0] = coefficients;
  return (point) => {
    const x = point[0];
    const y = point[1];
    const r2 = x * x + y * y;
    const radial = (1 + r2 * (k1 + r2 * (k2 + r2 * k3))) / (1 + r2 * (k4 + r2 * (k5 + r2 * k6)));
    point[0] = x * radial + 2 * p1 * x * y + p2 * (r2 + 2 * x * x);
    point[1] = y * radial + 2 * p2 * x * y + p1 * (r2 + 2 * y * y);
  };
}

function fisheyeLens([k1 = 0, k2 = 0, k3 = 0, k4 = 0]: readonly number[]): PlaneMap {
  return (point) => {
    const radius = Math.sqrt(point[0] * point[0] + point[1] * point[1]);
    if (radius === 0) return;
    const angle = Math.atan(radius);
    const a2 = angle * angle;
    const factor = (angle * (1 + a2 * (k1 + a2 * (k2 + a2 * (k3 + a2 * k4))))) / radius;
    point[0] *= factor;
    point[1] *= factor;
  };
}

const newtonSteps = 20;
const nudge = 1e-7;
const closeEnough = 1e-8;

/**
 * The inverse of a lens, by Newton's method: the usual fixed-point iteration diverges on wide
 * lenses. It gives NaN past the fold of the lens's polynomial, where no ray lands.
 */
export function invertLens(lens: PlaneMap): PlaneMap {
  const shown = new Float64Array(2);
  const show = (x: number, y: number): void => {
    shown[0] = x;
    shown[1] = y;
    lens(shown);
  };
  return (point) => {
    let x = point[0];
    let y = point[1];
    for (let step = 0; step < newtonSteps; step++) {
      show(x, y);
      const u = shown[0];
      const v = shown[1];
      const missU = point[0] - u;
      const missV = point[1] - v;
      if (Math.abs(missU) + Math.abs(missV) < closeEnough) {
        point[0] = x;
        point[1] = y;
        return;
      }
      show(x + nudge, y);
      const uByX = (shown[0] - u) / nudge;
      const vByX = (shown[1] - v) / nudge;
      show(x, y + nudge);
      const uByY = (shown[0] - u) / nudge;
      const vByY = (shown[1] - v) / nudge;
      const determinant = uByX * vByY - uByY * vByX;
      if (!(determinant > 0 && uByX + vByY > 0)) break;
      x += (vByY * missU - uByY * missV) / determinant;
      y += (uByX * missV - vByX * missU) / determinant;
    }
    point.fill(NaN);
  };
}
