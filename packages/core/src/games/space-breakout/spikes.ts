import { distance, speedOf, type Tick } from '../../index.ts';
import { award, zoneAt } from './climb.ts';
import { BALL, FIELD, LAYERS, SPIKE } from './tuning.ts';
import type { Breakout, Spike, State } from './types.ts';

/** Even at full drift, an X that begins this far from a wall burns up before it gets there. */
const MARGIN = 140;

/** An X shatters without turning the ball. It takes its points, and the ball stays faster for good. */
function sting(state: State, { x, y }: Spike, tick: Tick<Breakout>): void {
  const { ball } = state;
  const gain = Math.min(SPIKE.speedUp, BALL.topSpeed / speedOf(ball));
  ball.vx *= gain;
  ball.vy *= gain;
  state.pace *= gain;
  state.stillTicks = BALL.stillTicks;
  tick.emit({ type: 'spike', x, y, points: Math.min(SPIKE.points, state.score) });
  award(state, -SPIKE.points, tick);
}

export function dropSpikes(state: State, tick: Tick<Breakout>): void {
  const { ball } = state;
  const { random } = tick;
  for (const spike of state.spikes) {
    spike.x += spike.vx;
    spike.y += SPIKE.fall;
  }
  const touched = state.spikes.filter((spike) => distance(spike, ball) < SPIKE.radius + ball.radius);
  for (const spike of touched) sting(state, spike, tick);
  state.spikes = state.spikes.filter((spike) => spike.y < SPIKE.burnY && !touched.includes(spike));

  state.ticksToSpike -= 1;
  if (state.ticksToSpike > 0) return;
  state.spikes.push({
    x: random.between(MARGIN, FIELD.width - MARGIN),
    y: -2 * SPIKE.radius,
    vx: random.between(-SPIKE.drift, SPIKE.drift),
  });
  state.ticksToSpike = LAYERS[zoneAt(state.altitude)].ticksPerSpike;
}
