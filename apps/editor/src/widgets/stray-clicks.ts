// A press in a dialog may close it, or slide another button under the pointer. The second half of a
// double-click would then draw on the level, or delete one that was never pointed at.

const DOUBLE_CLICK = { milliseconds: 500, pixels: 12 };

export function ignoreStrayClicks(): void {
  let first: { event: MouseEvent; control: Element } | null = null;
  let isTouch = false;

  function isStray(event: MouseEvent): boolean {
    return (
      first !== null &&
      event.timeStamp - first.event.timeStamp < DOUBLE_CLICK.milliseconds &&
      Math.hypot(event.x - first.event.x, event.y - first.event.y) < DOUBLE_CLICK.pixels &&
      // No button of a card is meant to be pressed twice running.
      (first.control.matches('.card *') || !event.composedPath().includes(first.control))
    );
  }

  function ignore(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  const controlOf = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest('.sheet button, [role=menuitem]') : null;

  addEventListener(
    'pointerdown',
    (event) => {
      isTouch = event.pointerType === 'touch';
      if (event.target instanceof HTMLCanvasElement && !controlOf(event) && isStray(event)) ignore(event);
    },
    { capture: true },
  );
  addEventListener(
    'click',
    (event) => {
      // A mouse counts its own clicks, and a finger does not.
      if ((isTouch || event.detail > 1) && isStray(event)) return ignore(event);
      const control = controlOf(event);
      first = control && event.detail > 0 ? { event, control } : null;
    },
    { capture: true },
  );
}
