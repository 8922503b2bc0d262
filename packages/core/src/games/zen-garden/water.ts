import { clamp, distance, type Point, type Random, type Tick } from '../../index.ts';
import { offerKeepsake } from './keepsake.ts';
import { planterAt, soilOf, stationOf } from './places.ts';
import { BLOOM_DROPS, stageOf } from './plants.ts';
import { GROUND_Y, GROWTH, KEEPSAKE_DELAY_TICKS, PLANTER, PLANTERS, TRAY, WATER } from './tuning.ts';
import type { Drop, Garden, State } from './types.ts';

export function planterUnder({ x, floorY }: Drop): number | null {
  const planter = PLANTERS.findIndex(
    (soil) => soil.y === floorY && Math.abs(soil.x - x) <= PLANTER.reachAside,
  );
  return planter < 0 ? null : planter;
}

/** Measures out just enough for the next stage, so that a plant can be left at any of them. */
export function measureWater(state: State, planter: number, promised?: boolean): void {
  const { dropsAStage } = GROWTH;
  const falling = state.drops.filter((drop) => planterUnder(drop) === planter);
  const measure = state.measures.find((each) => each.planter === planter) ?? { planter, dropsLeft: 0 };
  const coming = [...state.owed, measure].reduce(
    (sum, each) => sum + (each.planter === planter ? each.dropsLeft : 0),
    (state.plants[planter]?.drops ?? 0) + falling.length,
  );
  if (promised) measure.promised = true;
  if (measure.dropsLeft === 0) state.measures.push(measure);
  else if (coming >= BLOOM_DROPS) return;
  measure.dropsLeft += dropsAStage - (coming % dropsAStage);
}

/** The can leaves the hand, and only what was promised will still be poured. */
export function leaveMeasures(state: State): void {
  state.owed.push(...state.measures.filter(({ promised }) => promised));
  state.measures = [];
}

function dropFrom({ x, y }: Point, floorY: number, random: Random): Drop {
  return { x, y, vx: -random.between(WATER.slowest, WATER.fastest), vy: random.between(0, 0.4), floorY };
}

export function pourOwed({ owed, drops, ticks }: State, { random }: Tick<Garden>): void {
  const [measure] = owed;
  if (!measure || ticks % WATER.ticksADrop !== 0) return;
  drops.push(dropFrom(stationOf(measure.planter, 'can'), soilOf(measure.planter).y, random));
  if (--measure.dropsLeft === 0) owed.shift();
}

/** Lets water out of the can, for a measure or for as long as the pointer is held in the garden. */
export function pour(state: State, { random, seats: [{ pointer }] }: Tick<Garden>): void {
  const { hand, measures } = state;
  const [measure] = measures;
  const held = hand.tool === 'can' && hand.grip && pointer && pointer.y < TRAY.top ? pointer : null;
  const planter = measure?.planter ?? (held && planterAt(held));
  state.tipped = planter === null ? held !== null : distance(hand, hand.goal) < WATER.aimedWithin;
  if (held) hand.heldTicks += 1;
  if (!state.tipped || state.ticks % WATER.ticksADrop !== 0) return;
  // The half keeps a drop that is meant for the sand apart from those meant for a planter.
  const ground = Math.round(clamp(hand.y + random.between(22, 30), GROUND_Y, TRAY.top)) + 0.5;
  const floorY = planter === null ? ground : soilOf(planter).y;
  state.drops.push(dropFrom(hand, floorY, random));
  if (measure && --measure.dropsLeft === 0) measures.shift();
}

function drink(state: State, planter: number, { emit }: Tick<Garden>): void {
  const plant = state.plants[planter];
  if (!plant || plant.drops === BLOOM_DROPS) return;
  const { species } = plant;
  plant.drops += 1;
  if (plant.drops % GROWTH.dropsAStage !== 0) return;
  const stage = stageOf(plant);
  offerKeepsake(state, KEEPSAKE_DELAY_TICKS);
  emit(
    stage === GROWTH.lastStage
      ? { type: 'bloom', planter, species }
      : { type: 'grow', planter, species, stage },
  );
}

export function moveDrops(state: State, tick: Tick<Garden>): void {
  state.drops = state.drops.filter((drop) => {
    drop.vy += WATER.gravity;
    drop.x += drop.vx;
    drop.y += drop.vy;
    if (drop.y < drop.floorY) return true;
    const planter = planterUnder(drop);
    tick.emit({ type: 'splash', planter, x: drop.x, y: drop.floorY });
    if (planter !== null) drink(state, planter, tick);
    return false;
  });
}
