/** The lines up and down at which a tag is tried, nearest first. */
const lines = [0, -1, 1, -2, 2, -3, 3];

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Moves tags off each other and into the picture. Those of faults come first, and one that finds no room is hidden. */
export function separateTags(picture: HTMLElement): void {
  const tags = [...picture.querySelectorAll<HTMLElement>('.tag')];
  for (const { style } of tags) style.margin = '';
  const edges = picture.getBoundingClientRect();
  const rankOf = (tag: HTMLElement): number =>
    Number(!tag.matches('.stray, .unsure, .next, .predicted, .chosen'));
  const boxes = tags
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((tag) => [tag, tag.getBoundingClientRect()] as const)
    .filter(([, box]) => overlap(box, edges));
  const placed: DOMRect[] = [];
  for (const [{ style }, { left, top, width, height }] of boxes) {
    const x = Math.min(Math.max(left, edges.left), edges.right - width);
    const free = lines
      .map((line) => new DOMRect(x, top + line * (height + 1), width, height))
      .find(
        (box) =>
          box.top >= edges.top &&
          box.bottom <= edges.bottom &&
          !placed.some((other) => overlap(box, other)),
      );
    style.visibility = free ? '' : 'hidden';
    if (!free) continue;
    style.margin = `${free.top - top}px 0 0 ${free.left - left}px`;
    style.setProperty('--leader-top', `${free.top < top ? height : top - free.top}px`);
    style.setProperty('--leader-length', `${Math.abs(free.top - top)}px`);
    placed.push(free);
  }
}
