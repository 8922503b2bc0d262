import * as v from 'valibot';
import {
  DIRECTIONS,
  TICKS_A_SECOND,
  length,
  lerp,
  oneOf,
  optionsOf,
  type Rules,
  type Schema,
  type Tick,
} from '../../index.ts';
import { ABOUT } from './about.ts';
import { isTravelling, placeAfter, plotCourse, poseOn, stayAt } from './course.ts';
import { fly, keepClear, readHelm } from './flight.ts';
import { OPTIONS } from './options.ts';
import { centresAt } from './orbits.ts';
import { bodyAt, whereabouts } from './sight.ts';
import { COURSE, LOOK, PLACES, TIME } from './tuning.ts';
import type { Command, Course, Outer, Place, State } from './types.ts';
import { ORIGIN, moved } from './vectors.ts';

function flyTo(state: State, place: Place, { emit }: Tick<Outer>): void {
  state.course = plotCourse(place, state.ship, state.seconds);
  state.last = place;
  state.dragged = 0;
  state.owed = { yaw: 0, pitch: 0 };
  state.barrier = null;
  emit({ type: 'depart', place });
}

function setTouring(state: State, on: boolean, { emit }: Tick<Outer>): void {
  if (state.touring !== on) emit({ type: 'tour', on });
  state.touring = on;
}

function obey(state: State, command: Command, tick: Tick<Outer>): void {
  const { type } = command;
  if ('fromHere' in command && command.fromHere) state.last = whereabouts(state) ?? state.last;
  if (type === 'flyTo') {
    setTouring(state, false, tick);
    flyTo(state, command.place, tick);
  } else if (type === 'next' || type === 'previous') {
    flyTo(state, placeAfter(state.last, type === 'next' ? 1 : -1), tick);
  } else if (type === 'tour') {
    setTouring(state, !state.touring, tick);
    if (state.touring && !isTravelling(state.course)) flyTo(state, placeAfter(state.last, 1), tick);
  } else if (type === 'labels') {
    state.labels = !state.labels;
    tick.emit({ type, on: state.labels });
  } else {
    const index = TIME.scales.indexOf(state.timeScale) + (type === 'faster' ? 1 : -1);
    state.timeScale = TIME.scales[index] ?? state.timeScale;
    tick.emit({ type: 'time', timeScale: state.timeScale });
  }
}

function watchPointer(state: State, tick: Tick<Outer>): void {
  const { pointer } = tick.seats[0];
  if (!pointer) return;
  if (pointer.pressed) state.dragged = 0;
  else state.dragged = Math.min(state.dragged + length(pointer.dx, pointer.dy), LOOK.tapUnits);
  const tapped = pointer.released && state.dragged < LOOK.tapUnits;
  const place = tapped && bodyAt(pointer, state.ship, state.seconds);
  if (place && place !== state.course?.place) obey(state, { type: 'flyTo', place }, tick);
}

function passTime(state: State): void {
  const { course, timeScale } = state;
  const hurried = timeScale === 1 && course?.place === 'moons' && !isTravelling(course);
  const wanted = hurried ? TIME.moonsRate : timeScale;
  state.rate = Math.abs(wanted - state.rate) < TIME.snap ? wanted : lerp(state.rate, wanted, TIME.easing);
  state.seconds += state.rate / TICKS_A_SECOND;
}

function follow(state: State, course: Course, tick: Tick<Outer>): void {
  course.ticks += 1;
  const from = state.ship.position;
  state.ship = poseOn(course, state.seconds);
  // Taking the helm in mid-flight coasts to a stop.
  state.velocity = isTravelling(course) ? moved(state.ship.position, from, -1) : { ...ORIGIN };
  if (course.ticks === course.travelTicks) tick.emit({ type: 'arrive', place: course.place });
}

const commands = v.pipe(
  v.object({
    type: oneOf(['flyTo', 'next', 'previous', 'tour', 'slower', 'faster', 'labels']),
    place: v.optional(oneOf(PLACES)),
    fromHere: v.optional(v.boolean()),
  }),
  v.check(({ type, place }) => type !== 'flyTo' || place !== undefined, 'a "flyTo" with a place'),
) as Schema<Command>;

/** The buttons that the helm reads for itself. The directions come as the seat's `move`. */
const HELM_BUTTONS = ['rise', 'sink', 'lookUp', 'lookDown', 'lookLeft', 'lookRight'] as const;

export const rules: Rules<Outer> = {
  id: ABOUT.slug,
  version: 1,
  options: optionsOf(OPTIONS),
  reads: {
    buttons: [...DIRECTIONS, ...HELM_BUTTONS],
    held: HELM_BUTTONS,
    pressed: HELM_BUTTONS,
    move: ['x', 'y'],
    look: ['x', 'y'],
    pointer: ['x', 'y', 'dx', 'dy', 'down', 'pressed', 'released'],
    hover: true,
  },
  endless: true,
  commands,

  init({ options: { start, tour, timeScale, labels }, random }) {
    const course = stayAt(start);
    return {
      starSeed: random.integer(0, 1_000_000),
      seconds: 0,
      timeScale,
      rate: timeScale,
      ship: poseOn(course, 0),
      velocity: { ...ORIGIN },
      owed: { yaw: 0, pitch: 0 },
      dragged: 0,
      course,
      last: start,
      touring: tour,
      labels,
      barrier: null,
    };
  },

  step(state, tick) {
    for (const command of tick.commands) obey(state, command, tick);
    watchPointer(state, tick);
    const helm = readHelm(tick.seats[0], state.dragged);
    if (Object.values(helm).some(Boolean)) {
      state.course = null;
      setTouring(state, false, tick);
    }
    const stayed = state.course ? state.course.ticks - state.course.travelTicks : 0;
    if (state.touring && stayed >= COURSE.stayTicks) flyTo(state, placeAfter(state.last, 1), tick);

    const secondsBefore = state.seconds;
    passTime(state);
    const centres = centresAt(state.seconds);
    if (state.course) follow(state, state.course, tick);
    else fly(state, helm, centres, secondsBefore);
    keepClear(state, centres, tick);
  },

  snapshot: (state) => ({
    place: whereabouts(state),
    motion: isTravelling(state.course) ? 'travelling' : state.course ? 'arrived' : 'free',
    touring: state.touring,
    timeScale: state.timeScale,
    labels: state.labels,
    barrier: state.barrier?.by ?? null,
  }),

  result: () => null,
};
