/** A game wakes when it is this near the screen, so that it is ready by the time that it is seen. */
const NEAR = '600px';

/**
 * Says whether an element is near the screen, until `signal` aborts. A page with no layout,
 * such as a host's unit test has, never says anything.
 */
export function watchNearness(
  element: HTMLElement,
  signal: AbortSignal,
  onChange: (near: boolean) => void,
): void {
  if (typeof IntersectionObserver === 'undefined') return;
  // The second margin is for a scroller inside the page, in browsers that know it.
  const margins = { rootMargin: NEAR, scrollMargin: NEAR };
  const observer = new IntersectionObserver(
    (entries) => onChange(entries.some((entry) => entry.isIntersecting)),
    margins,
  );
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}
