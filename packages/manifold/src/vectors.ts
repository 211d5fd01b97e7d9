/**
 * Reads `b` from `offset` on. Most of training and classifying is spent here, hence four products
 * at a step.
 */
export function dot(a: Float64Array, b: ArrayLike<number>, offset = 0): number {
  let sum = 0;
  let i = 0;
  let j = offset;
  for (const end = a.length - 3; i < end; i += 4, j += 4) {
    sum += a[i] * b[j] + a[i + 1] * b[j + 1] + (a[i + 2] * b[j + 2] + a[i + 3] * b[j + 3]);
  }
  for (; i < a.length; i++, j++) sum += a[i] * b[j];
  return sum;
}

/** It stops early, with a partial sum, once that is above `limit`. */
export function squaredDistance(a: Float64Array, b: Float64Array, limit = Infinity): number {
  let sum = 0;
  let i = 0;
  for (const end = a.length - 3; i < end && sum <= limit; i += 4) {
    const w = a[i] - b[i], x = a[i + 1] - b[i + 1], y = a[i + 2] - b[i + 2], z = a[i + 3] - b[i + 3]; // prettier-ignore
    sum += w * w + x * x + (y * y + z * z);
  }
  for (; i < a.length && sum <= limit; i++) sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sum;
}

/** target += factor * source */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

export function mean(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The indices of each distinct label. */
export function classesOf(labels: readonly number[]): number[][] {
  return [...new Set(labels)].map((label) =>
    labels.flatMap((other, index) => (other === label ? [index] : [])),
  );
}
