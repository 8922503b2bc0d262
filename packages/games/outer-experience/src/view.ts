import type { Outer, State } from '@pocket-arcade/core/outer-experience';
import type { View } from '@pocket-arcade/stage';
import { createStill } from './art/still.ts';
import type { Flight } from './scene/flight.tsx';
import type { Moment } from './scene/moment.ts';

/** Shows a still picture until the scene has loaded, and for good where it cannot be had. */
export const view: View<Outer> = (surface) => {
  const { element } = surface;
  const still = createStill();
  let flight: Flight | null = null;
  let moments: [Moment, Moment] | undefined;
  let disposed = false;

  function momentOf({ ship, seconds }: State, idleTicks: number): Moment {
    return { ship: { ...ship }, seconds, idleTicks };
  }

  function open({ openFlight }: typeof import('./scene/flight.tsx')): void {
    if (disposed) return;
    flight = openFlight(surface, still);
    if (flight) surface.refresh();
    else still.classList.add('final');
  }

  // A view is made only once its game nears the screen.
  import('./scene/flight.tsx').then(
    (scene) => surface.guard(() => open(scene)),
    () => still.classList.add('final'),
  );
  element.append(still);

  return {
    reset(state) {
      moments = [momentOf(state, 0), momentOf(state, 0)];
    },
    resize: (layout) => flight?.resize(layout),
    event() {},
    tick(state) {
      if (!moments) return;
      const idle = surface.showsCover();
      moments = [moments[1], momentOf(state, moments[1].idleTicks + Number(idle))];
    },
    render(state, blend, frameMilliseconds) {
      if (moments) flight?.draw(state, moments, blend, frameMilliseconds);
    },
    dispose() {
      disposed = true;
      flight?.close();
    },
  };
};
