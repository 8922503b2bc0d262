import { lerp } from '@pocket-arcade/core';
import {
  PLACES,
  SCENE,
  isTravelling,
  whereabouts,
  type Outer,
  type State,
} from '@pocket-arcade/core/outer-experience';
import type { Surface } from '@pocket-arcade/stage';
import { TALL } from './framing.ts';
import { logbookOf } from '../screens/logbook.ts';

/** The last place is admired for this long before the record is given. */
const FINALE_TICKS = 150;
/** How far right of the ship's heading an upright frame is centred. */
const ASIDE = TALL.x + (TALL.width - SCENE.width) / 2;
const SLIDE_EASING = 0.04;
const UNDER_WAY_SPEED = 0.002;

/** Follows one run, tick by tick, and keeps its logbook. */
export interface Journey {
  tick(state: State): void;
  /** A picture may come before the first tick, and needs the place that it shows. */
  logPlace(state: State): void;
  /** How far an upright frame has slid left, so that a ship under way by hand heads for its middle. */
  slide(): number;
}

export function createJourney(surface: Surface<Outer>): Journey {
  const { read, write } = logbookOf(surface);
  let slide = 0;
  let hasThrust = false;
  let wasOnCourse = true;
  let wasTravelling = false;
  let ticksComplete = 0;

  function logPlace(state: State): void {
    const { visited, calls } = read();
    const place = whereabouts(state);
    const [latest] = calls;
    if (place && place !== latest?.place) {
      const number = Math.max(-1, ...calls.map((call) => call.number)) + 1;
      const call = calls.find((each) => each.place === place) ?? { place, number };
      write({ calls: latest ? [call, latest] : [call] });
    }
    if (place && !isTravelling(state.course) && !visited.includes(place))
      write({ visited: [...visited, place] });
  }

  function giveRecord({ touring, course }: State): void {
    if (read().visited.length < PLACES.length || isTravelling(course) || ticksComplete >= FINALE_TICKS)
      return;
    ticksComplete = Math.max(ticksComplete + 1, course ? course.ticks - course.travelTicks : 0);
    if (ticksComplete < FINALE_TICKS || surface.pilot() !== 'person') return;
    write({ panel: 'record' });
    // A tour that the host began may have nobody watching, so it goes on.
    if (touring && !surface.options().tour) surface.send({ type: 'tour' });
  }

  return {
    tick(state) {
      const { course, velocity } = state;
      const hasSetOff = (isTravelling(course) && !wasTravelling) || (wasOnCourse && !course);
      if (hasSetOff && read().panel) write({ panel: null });
      [wasOnCourse, wasTravelling] = [course !== null, isTravelling(course)];
      hasThrust = !course && (hasThrust || Math.hypot(velocity.x, velocity.y, velocity.z) > UNDER_WAY_SPEED);
      const wanted = hasThrust ? ASIDE : 0;
      slide = Math.abs(wanted - slide) < 0.2 ? wanted : lerp(slide, wanted, SLIDE_EASING);
      logPlace(state);
      giveRecord(state);
    },
    logPlace,
    slide: () => slide,
  };
}
