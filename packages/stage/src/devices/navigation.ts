import type { Point } from '@pocket-arcade/core';
import { focusQuietly, focusedIn } from '../page/focus.ts';

/** How much more a sideways step counts against a candidate than a step ahead. */
const SIDEWAYS_COST = 2.5;

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves the focus to the nearest control in a direction, for arrow keys and gamepads. */
export function moveFocus(root: HTMLElement, direction: Point): void {
  const controls = [
    ...root.querySelectorAll<HTMLElement>('a[href]:not([tabindex]), button:enabled, input'),
  ].filter((control) => control.offsetWidth > 0);
  const current = focusedIn(root);
  let nearest = controls.find((control) => control.classList.contains('pa-primary')) ?? controls[0];
  if (current && controls.includes(current)) {
    const from = centreOf(current);
    let lowestCost = Infinity;
    nearest = current;
    for (const control of controls) {
      const { x, y } = centreOf(control);
      const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
      const aside = Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x);
      const cost = ahead + SIDEWAYS_COST * aside;
      if (ahead > 1 && cost < lowestCost) [nearest, lowestCost] = [control, cost];
    }
  }
  if (nearest) focusQuietly(nearest);
}

export function moveByArrow(root: HTMLElement, code: string): void {
  if (ARROWS[code]) moveFocus(root, ARROWS[code]);
}
