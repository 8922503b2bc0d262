import { clamp, distance, lerp, type Pointer, type Tick } from '../../index.ts';
import { offerKeepsake, showsKeepsake } from './keepsake.ts';
import { planterAt, slotOf, stationOf, toolAt } from './places.ts';
import { isSeed } from './plants.ts';
import { HAND, SCENE, STONE_TOP, TRAY, WATER } from './tuning.ts';
import type { Command, Garden, Hand, State, Tool } from './types.ts';
import { leaveMeasures, measureWater } from './water.ts';

/** Forgetting the pointer makes the hand go back to it. */
const EMPTIED = { tool: null, pointer: null } as const;

export function emptyHand(): Hand {
  const idle = { pointer: null, stillTicks: 0, grip: null, heldTicks: 0, ticksSinceRelease: 0 };
  return { ...STONE_TOP, ...idle, goal: { ...STONE_TOP }, tool: null, resting: false };
}

/** Whether the hand is empty, in the garden and still, so that a butterfly could land on it. */
export function isOffered({ tool, resting, pointer, stillTicks }: Hand): boolean {
  const hovers = pointer !== null && pointer.y < TRAY.top && stillTicks >= HAND.stillTicks;
  return tool === null && (resting || hovers);
}

function take(state: State, tool: Tool, { emit }: Tick<Garden>): void {
  const { hand } = state;
  // A press takes the tool, and the click that follows asks for it again.
  if (hand.tool === tool) return;
  const { x, y, width } = slotOf(tool);
  const middle = x + width / 2;
  Object.assign(hand, { tool, resting: false, x: middle, y: y + 16, goal: { x: middle, y: y - 4 } });
  leaveMeasures(state);
  emit({ type: 'take', tool });
}

function putDown(state: State, { emit }: Tick<Garden>): void {
  if (state.hand.tool) emit({ type: 'putDown' });
  Object.assign(state.hand, EMPTIED);
  leaveMeasures(state);
}

/** Does to a planter what the tool in hand is for. An empty hand fetches the can for a plant. */
function tend(state: State, planter: number, tick: Tick<Garden>, promised?: boolean): void {
  const { hand, plants } = state;
  const plant = plants[planter];
  if (plant && !hand.tool) take(state, 'can', tick);
  if (isSeed(hand.tool) && !plant) {
    plants[planter] = { species: hand.tool, drops: 0 };
    tick.emit({ type: 'plant', planter, species: hand.tool });
    Object.assign(hand, EMPTIED);
  } else if (hand.tool === 'trowel' && plant) {
    plants[planter] = null;
    state.owed = state.owed.filter((measure) => measure.planter !== planter);
    tick.emit({ type: 'uproot', planter, species: plant.species });
    // The trowel goes back at once, so that a stray tap costs no second plant.
    Object.assign(hand, EMPTIED);
  } else if (hand.tool === 'can') {
    if (hand.heldTicks <= WATER.tapTicks) measureWater(state, planter, promised);
  } else {
    tick.emit({ type: 'refuse', planter });
  }
}

export function obey(state: State, command: Command, tick: Tick<Garden>): void {
  const { hand } = state;
  if (command.type === 'take') return take(state, command.tool, tick);
  if (command.type === 'admire') return offerKeepsake(state, 0);
  if (command.type === 'putDown' && showsKeepsake(state)) state.keepsake = null;
  if (command.type === 'tend') tend(state, command.planter, tick, command.promise);
  if ('planter' in command) {
    if (hand.tool) hand.goal = stationOf(command.planter, hand.tool);
    return;
  }
  // The click that ends a pour over the stone is no wish to rest.
  if (hand.heldTicks > WATER.tapTicks) return;
  putDown(state, tick);
  if (command.type === 'putDown' || hand.resting) return;
  Object.assign(hand, { resting: true, stillTicks: 0, goal: { ...STONE_TOP } });
  tick.emit({ type: 'rest' });
}

/** A pointer that lies still leaves the hand alone, which the keyboard may have sent elsewhere. */
function follow(hand: Hand, { x, y, down }: Pointer): void {
  const moved = !hand.pointer || distance(hand.pointer, { x, y }) > (hand.tool ? 0 : HAND.tremor);
  if (moved) hand.pointer = { x, y };
  if (hand.resting || !(moved || (down && hand.tool))) return;
  const planter = planterAt({ x, y });
  hand.stillTicks = 0;
  hand.goal =
    hand.tool && planter !== null
      ? stationOf(planter, hand.tool)
      : { x: clamp(x, 0, SCENE.width), y: clamp(y, 0, SCENE.height) };
}

function release(state: State, pointer: Pointer, tick: Tick<Garden>): void {
  const { hand } = state;
  const planter = planterAt(pointer);
  if (hand.grip === 'tray' && planter !== null) tend(state, planter, tick);
  // On a touch screen the tool waits above the tray for a second tap.
  if (hand.tool && toolAt(pointer)) hand.goal.y = TRAY.top - 4;
}

export function followPointer(state: State, tick: Tick<Garden>): void {
  const { hand } = state;
  const { pointer } = tick.seats[0];
  if (pointer?.pressed) {
    const tool = toolAt(pointer);
    Object.assign(hand, { grip: tool ? 'tray' : 'garden', heldTicks: 0, resting: false });
    if (tool) take(state, tool, tick);
    else if (planterAt(pointer) === null && hand.tool !== 'can') putDown(state, tick);
  }
  if (pointer) follow(hand, pointer);
  else hand.pointer = null;
  if (pointer?.released) release(state, pointer, tick);
  if (!pointer?.down) hand.grip = null;
}

export function moveHand({ hand, measures: [measure] }: State): void {
  if (measure) hand.goal = stationOf(measure.planter, 'can');
  hand.x = lerp(hand.x, hand.goal.x, HAND.easing);
  hand.y = lerp(hand.y, hand.goal.y, HAND.easing);
  hand.stillTicks += 1;
  hand.ticksSinceRelease = hand.grip ? 0 : hand.ticksSinceRelease + 1;
  if (hand.ticksSinceRelease > WATER.clickTicks) hand.heldTicks = 0;
}
