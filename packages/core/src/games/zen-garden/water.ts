import { clamp, distance, type Tick } from '../../index.ts';
import { planterAt, soilOf } from './places.ts';
import { BLOOM_DROPS, stageOf } from './plants.ts';
import { GROUND_Y, GROWTH, PLANTER, PLANTERS, TRAY, WATER } from './tuning.ts';
import type { Drop, Garden, State } from './types.ts';

function planterUnder({ x, floorY }: Drop): number | null {
  const planter = PLANTERS.findIndex(
    (soil) => soil.y === floorY && Math.abs(soil.x - x) <= PLANTER.reachAside,
  );
  return planter < 0 ? null : planter;
}

/** Measures out just enough for the next stage, so that a plant can be left at any of them. */
export function measureWater(state: State, planter: number): void {
  const { dropsAStage } = GROWTH;
  const falling = state.drops.filter((drop) => planterUnder(drop) === planter);
  const measure = state.measures.find((each) => each.planter === planter) ?? { planter, dropsLeft: 0 };
  const coming = (state.plants[planter]?.drops ?? 0) + falling.length + measure.dropsLeft;
  if (measure.dropsLeft === 0) state.measures.push(measure);
  else if (coming >= BLOOM_DROPS) return;
  measure.dropsLeft += dropsAStage - (coming % dropsAStage);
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
  const vx = -random.between(WATER.slowest, WATER.fastest);
  state.drops.push({ x: hand.x, y: hand.y, vx, vy: random.between(0, 0.4), floorY });
  if (measure && --measure.dropsLeft === 0) measures.shift();
}

function drink(state: State, planter: number, { emit }: Tick<Garden>): void {
  const plant = state.plants[planter];
  if (!plant || plant.drops === BLOOM_DROPS) return;
  const { species } = plant;
  plant.drops += 1;
  if (plant.drops % GROWTH.dropsAStage !== 0) return;
  const stage = stageOf(plant);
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
