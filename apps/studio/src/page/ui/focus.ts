import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** In order of preference. */
const heirSelectors = ['.centre [role=application]', '.toolbar button:enabled', '.centre button'];

/** When the focused control leaves the page, the focus goes to the picture, and not to nowhere. */
export function useFocusRescue(container: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const host = container.current;
    if (!host) return undefined;
    let focused: Element | undefined;
    host.addEventListener('focusin', ({ target }) => (focused = target as Element));
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected || document.activeElement !== document.body) return;
      const heirs = heirSelectors.map((selector) => host.querySelector<HTMLElement>(selector));
      heirs.find(Boolean)?.focus({ preventScroll: true });
    });
    observer.observe(host, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}

/** Keeps the focused control in sight when a bar that sticks to the top grows, as by an error. */
export function useFocusClearOf(bar: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target, contentRect }]) => {
      document.documentElement.style.scrollPaddingTop = `${contentRect.height + 32}px`;
      const focused = document.activeElement;
      if (focused?.closest('.panel') && !target.contains(focused))
        focused.scrollIntoView({ block: 'nearest' });
    });
    if (bar.current) observer.observe(bar.current);
    return () => observer.disconnect();
  }, []);
}
