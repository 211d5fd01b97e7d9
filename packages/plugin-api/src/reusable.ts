/**
 * A source of one typed array that is kept from frame to frame, since allocating it costs more
 * than most passes over it. It holds its old values until the length asked for changes.
 */
export function reusable<Values extends { length: number }>(
  Type: new (length: number) => Values,
): (length: number) => Values {
  let values = new Type(0);
  return (length) => (values.length === length ? values : (values = new Type(length)));
}
