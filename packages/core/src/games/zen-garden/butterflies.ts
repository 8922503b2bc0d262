import { cos, distance, lerp, sin, type Point, type Random, type Tick } from '../../index.ts';
import { isOffered } from './hand.ts';
import { soilOf } from './places.ts';
import { isBlooming } from './plants.ts';
import { AIR, AWAY, BUTTERFLY_NAMES, FLIGHT, PERCHES, TEMPERAMENTS } from './tuning.ts';
import type { Butterfly, Garden, State } from './types.ts';

type Meadow = Pick<State, 'plants' | 'butterflies'>;

function send(butterfly: Butterfly, errand: Butterfly['errand'], { x, y }: Point): void {
  Object.assign(butterfly, { errand, goal: { x, y }, settled: false, ticksLeft: FLIGHT.roamTicks });
}

function chooseErrand(butterfly: Butterfly, { plants, butterflies }: Meadow, random: Random): void {
  const temperament = TEMPERAMENTS[butterfly.name];
  if (plants.filter(isBlooming).length < temperament.blooms) return send(butterfly, 'away', AWAY);
  const free = plants.flatMap((plant, planter) =>
    isBlooming(plant) && !butterflies.some(({ errand }) => errand === planter) ? { ...plant, planter } : [],
  );
  if (free.length === 0 || !random.chance(FLIGHT.bloomChance)) {
    return send(butterfly, 'air', {
      x: AIR.x + random.next() * AIR.width,
      y: AIR.y + random.next() * AIR.height,
    });
  }
  const favourite = free.find(({ species }) => species === temperament.favourite);
  const { planter, species } =
    favourite && random.chance(FLIGHT.favouriteChance) ? favourite : random.pick(free);
  const soil = soilOf(planter);
  send(butterfly, planter, { x: soil.x + PERCHES[species].x, y: soil.y + PERCHES[species].y });
}

/** Each begins where it was going, so the garden is already lived in when it is first seen. */
export function hatchButterflies(plants: State['plants'], random: Random): Butterfly[] {
  const butterflies: Butterfly[] = [];
  for (const name of BUTTERFLY_NAMES) {
    const butterfly: Butterfly = {
      name,
      ...AWAY,
      vx: 0,
      vy: 0,
      goal: AWAY,
      errand: 'away',
      settled: false,
      ticksLeft: 0,
    };
    chooseErrand(butterfly, { plants, butterflies }, random);
    butterflies.push({ ...butterfly, ...butterfly.goal });
  }
  return butterflies;
}

/** One comes at a time: a stranger that has plucked up its courage, or else a friend. */
function answerHand({ hand, butterflies, friends }: State): void {
  if (!isOffered(hand)) return;
  const present = butterflies.filter(({ errand }) => errand !== 'away');
  const guest = present.find(({ errand }) => errand === 'hand');
  if (guest && (!guest.settled || guest.ticksLeft > 0)) return;
  const stranger = present.find(
    ({ name }) => !friends.includes(name) && hand.stillTicks >= TEMPERAMENTS[name].shyTicks,
  );
  const friend = present
    .filter(({ name }) => !guest && friends.includes(name))
    .toSorted((a, b) => distance(a, hand) - distance(b, hand))[0];
  const next = stranger ?? friend;
  if (!next) return;
  if (guest) send(guest, 'air', { x: hand.goal.x, y: AIR.y });
  send(next, 'hand', hand.goal);
}

function land(butterfly: Butterfly, { friends }: State, { emit }: Tick<Garden>): void {
  const { name, goal, errand } = butterfly;
  const ticksLeft = errand === 'hand' ? FLIGHT.greetingTicks : TEMPERAMENTS[name].sitTicks;
  Object.assign(butterfly, goal, { vx: 0, vy: 0, settled: true, ticksLeft });
  if (errand !== 'hand') return;
  const isNew = !friends.includes(name);
  if (isNew) friends.push(name);
  emit({ type: isNew ? 'befriend' : 'settle', name });
}

function fly(butterfly: Butterfly, ticks: number): void {
  const { speed, flutter, shyTicks } = TEMPERAMENTS[butterfly.name];
  const { goal } = butterfly;
  const far = Math.max(distance(butterfly, goal), 1);
  const stray = flutter * Math.min(far / FLIGHT.calmsWithin, 1);
  const beat = ticks * speed + shyTicks;
  const pace = Math.min(speed / far, FLIGHT.steering);
  butterfly.vx = lerp(
    butterfly.vx,
    (goal.x - butterfly.x) * pace + 2 * stray * cos(beat / 17),
    FLIGHT.steering,
  );
  butterfly.vy = lerp(
    butterfly.vy,
    (goal.y - butterfly.y) * pace + 3 * stray * sin(beat / 7),
    FLIGHT.steering,
  );
  butterfly.x += butterfly.vx;
  butterfly.y += butterfly.vy;
}

function isDone({ errand, settled, ticksLeft, goal }: Butterfly, { hand, plants }: State): boolean {
  if (errand === 'hand') return !isOffered(hand) || distance(goal, hand.goal) > 0;
  if (typeof errand === 'number') return !isBlooming(plants[errand]) || (settled && ticksLeft === 0);
  return ticksLeft === 0;
}

export function moveButterflies(state: State, tick: Tick<Garden>): void {
  answerHand(state);
  for (const butterfly of state.butterflies) {
    butterfly.ticksLeft = Math.max(0, butterfly.ticksLeft - 1);
    if (isDone(butterfly, state)) chooseErrand(butterfly, state, tick.random);
    if (butterfly.settled) continue;
    fly(butterfly, state.ticks);
    if (butterfly.errand === 'away' || distance(butterfly, butterfly.goal) > FLIGHT.landsWithin) continue;
    if (butterfly.errand === 'air') butterfly.ticksLeft = 0;
    else land(butterfly, state, tick);
  }
}
