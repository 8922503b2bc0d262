// A press in a dialog may close it, or slide another button under the pointer. The second half of a
// double-click would then draw on the level, or delete one that was never pointed at.

const DOUBLE_CLICK = { milliseconds: 500, pixels: 12 };

export function ignoreStrayClicks(): void {
  let first: { event: MouseEvent; control: Element } | null = null;
  let isTouch = false;

  function followsClosely({ timeStamp, x, y }: MouseEvent): boolean {
    return (
      first !== null &&
      timeStamp - first.event.timeStamp < DOUBLE_CLICK.milliseconds &&
      Math.hypot(x - first.event.x, y - first.event.y) < DOUBLE_CLICK.pixels
    );
  }

  /** Some buttons are for pressing again and again, but none on a card. */
  function isStray(event: MouseEvent): boolean {
    return first !== null && (first.control.matches('.card *') || controlOf(event) !== first.control);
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
      if (event.target instanceof HTMLCanvasElement && !controlOf(event) && followsClosely(event))
        ignore(event);
    },
    { capture: true },
  );
  // React Aria clicks a pressed button itself, unless it has heard a click on the document.
  document.addEventListener(
    'click',
    (event) => {
      // A mouse counts its own clicks, and a finger does not.
      if ((isTouch ? followsClosely(event) : event.detail > 1) && isStray(event)) return ignore(event);
      const control = controlOf(event);
      first = control && event.detail > 0 ? { event, control } : null;
    },
    { capture: true },
  );
}
