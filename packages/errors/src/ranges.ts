/** The numbers that an option may have. Its library call, its flag and its key in a configuration share it. */
export interface NumberRange {
  /** Completes "It must be ...". */
  text: string;
  above?: number;
  least?: number;
  most?: number;
}

/** Those that many options have. */
export const ranges = {
  metres: { text: 'a positive number of metres', above: 0 },
  seconds: { text: 'a number of seconds above 0', above: 0 },
  share: { text: 'a number from 0 to 1', least: 0, most: 1 },
} satisfies Record<string, NumberRange>;

export function isWithin(
  value: unknown,
  { above = -Infinity, least = above, most = Infinity }: NumberRange,
): value is number {
  return (
    typeof value === 'number' &&
    Number.isFinite(value) &&
    value > above &&
    value >= least &&
    value <= most
  );
}
