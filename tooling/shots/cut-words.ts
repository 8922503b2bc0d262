import type { Robot } from '../test-kit/robot.ts';

/** Runs in the page. */
function findCutWords(root: HTMLElement): string[] {
  const SLACK_PIXELS = 1.5;
  /** A line's box is taller than its letters, by about this share at each side. */
  const LEADING = 0.25;

  function rectanglesOf(node: Node, start = 0, end = node.nodeValue?.length ?? 0): DOMRect[] {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(
        ({ x, y, width, height }) => new DOMRect(x, y + LEADING * height, width, (1 - 2 * LEADING) * height),
      );
  }

  const sticksOut = (inner: DOMRect, outer: DOMRect): boolean =>
    inner.left < outer.left - SLACK_PIXELS || inner.right > outer.right + SLACK_PIXELS;
  const sticksOver = (inner: DOMRect, outer: DOMRect): boolean =>
    inner.top < outer.top - SLACK_PIXELS || inner.bottom > outer.bottom + SLACK_PIXELS;
  const overlap = (one: DOMRect, other: DOMRect): boolean =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK_PIXELS &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK_PIXELS;

  function isShown(element: Element): boolean {
    const { visibility, clipPath } = getComputedStyle(element);
    const isSeen = element.checkVisibility() && visibility === 'visible' && clipPath !== 'inset(50%)';
    // The game's name in the bar is meant to give way to the tools.
    return isSeen && !element.closest('.pa-hidden, .pa-picture, .pa-title');
  }

  function isCut(lines: DOMRect[], element: Element): boolean {
    let scrolls = false;
    for (let box: Element | null = element; box && box !== root.parentElement; box = box.parentElement) {
      const { overflow, display } = getComputedStyle(box);
      const outer = box.getBoundingClientRect();
      const clips = overflow !== 'visible';
      const holds =
        clips || box.matches('button, .pa-card, .pa-board') || (box === element && display !== 'inline');
      scrolls ||= box.matches('.pa-scroller');
      if (
        lines.some(
          (line) => (holds && sticksOut(line, outer)) || (clips && !scrolls && sticksOver(line, outer)),
        )
      )
        return true;
    }
    return false;
  }

  const faults: string[] = [];
  const runs: { element: Element; text: string; lines: DOMRect[] }[] = [];
  for (const element of [...root.querySelectorAll('.pa :not(svg *)')].filter(isShown)) {
    if (element.matches('.lettering > svg')) {
      const text = element.parentElement?.textContent ?? '';
      runs.push({ element, text, lines: [element.getBoundingClientRect()] });
    }
    for (const node of element.childNodes) {
      const text = node.nodeValue ?? '';
      if (!text.trim()) continue;
      runs.push({ element, text, lines: rectanglesOf(node) });
      for (const { 0: word, index } of text.matchAll(/\p{sc=Latin}+[!?.]?/gu))
        if (rectanglesOf(node, index, index + word.length).length > 1) faults.push(`"${word}" is split`);
    }
  }
  const buttons = [...root.querySelectorAll(':is(.pa-button, .pa-tool):not(.pa-scroller *)')].filter(isShown);
  for (const { element, text, lines } of runs) {
    if (isCut(lines, element)) faults.push(`"${text}" is cut off`);
    const layer = element.closest('.pa-screen, .pa-layer, .pa-scroller');
    // A gauge's own label lies over its button.
    const others = buttons.filter((button) => layer?.contains(button) && button.ariaLabel !== text);
    for (const button of others)
      if (!button.contains(element) && lines.some((line) => overlap(line, button.getBoundingClientRect())))
        faults.push(`"${text}" meets the button "${button.ariaLabel ?? button.textContent}"`);
  }
  return faults;
}

/** The words of a game's screens that are cut off, stick out of their box, are split, or run into a button. */
export function cutWordsOf({ root }: Robot): Promise<string[]> {
  return root.evaluate(findCutWords);
}
