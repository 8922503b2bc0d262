import type { Outer, State } from '@pocket-arcade/core/outer-experience';
import type { View } from '@pocket-arcade/stage';
import { createStill } from './art/still.ts';
import { BLANK, logbookOf } from './screens/logbook.ts';
import type { Flight } from './scene/flight.tsx';
import type { Moment } from './scene/moment.ts';

/** Shows a still picture until the scene has loaded, and for good where it cannot be had. */
export const view: View<Outer> = (surface) => {
  const { element } = surface;
  const still = createStill();
  const life = new AbortController();
  let flight: Flight | null = null;
  let moments: [Moment, Moment] | undefined;

  function momentOf({ ship, seconds }: State, idleTicks: number): Moment {
    return { ship: { ...ship }, seconds, idleTicks };
  }

  function fly(opened: Flight | null): void {
    flight = opened;
    if (flight) surface.refresh();
    else still.classList.add('final');
  }

  function fail(error: unknown): void {
    surface.guard(() => {
      throw error;
    });
  }

  // A view is made only once its game nears the screen.
  import('./scene/flight.tsx')
    .then(
      ({ openFlight }) => openFlight(surface, still, life.signal),
      () => null,
    )
    .then(fly, fail);
  element.append(still);

  return {
    reset(state) {
      moments = [momentOf(state, 0), momentOf(state, 0)];
      logbookOf(surface).write(BLANK);
      flight?.reset();
    },
    resize(layout) {
      const { x, y, width, height } = layout.visible;
      still.setAttribute('viewBox', [x, y, width, height].join(' '));
      flight?.resize(layout);
    },
    event() {},
    tick(state) {
      if (!moments) return;
      const idle = surface.showsCover();
      moments = [moments[1], momentOf(state, moments[1].idleTicks + Number(idle))];
      flight?.tick(state);
    },
    render(state, blend, frameMilliseconds) {
      if (moments) flight?.draw(state, moments, blend, frameMilliseconds);
    },
    aim: (point) => flight?.aim(point) ?? point,
    dispose() {
      life.abort();
    },
  };
};
