import { hoverPaddleMove, optionsOf, type Rules, type Seat, type Tick } from '../../index.ts';
import { ABOUT } from './about.ts';
import { RESTING_Y, launchBall, playBall } from './ball.ts';
import { climb, kilometresAt, zoneAt } from './climb.ts';
import { OPTIONS } from './options.ts';
import { scoring } from './scoring.ts';
import { dropSpikes } from './spikes.ts';
import { BALL, FIELD, LAYERS, PADDLE, TRAFFIC } from './tuning.ts';
import type { Breakout, Snapshot, State } from './types.ts';
import { flyUfos, newUfo } from './ufos.ts';

function steer({ paddle, options }: State, seat: Seat): number {
  const margin = FIELD.wall + options.paddleWidth / 2;
  const { speed, pointerSpeed } = PADDLE;
  const rail = { axis: 'x', lowest: margin, highest: FIELD.width - margin, speed, pointerSpeed } as const;
  return hoverPaddleMove(rail, paddle.x, seat, paddle);
}

function fly(state: State, move: number, tick: Tick<Breakout>): void {
  playBall(state, move, tick);
  dropSpikes(state, tick);
  climb(state, tick);
  if (state.ball.y < FIELD.height + BALL.radius) return;
  state.lostTicks = 1;
  tick.emit({ type: 'miss', x: state.ball.x });
}

function figuresOf({ score, ufosDowned, altitude }: State): Snapshot {
  return { score, ufos: ufosDowned, zone: zoneAt(altitude), kilometres: kilometresAt(altitude) };
}

export const rules: Rules<Breakout> = {
  id: ABOUT.slug,
  version: 2,
  options: optionsOf(OPTIONS),
  reads: { buttons: ['left', 'right'], move: ['x'], pointer: ['x', 'down'], hover: true },
  scoring,

  init: ({ options }) => ({
    options,
    paddle: { x: FIELD.width / 2, parkedPointer: null },
    ball: { x: FIELD.width / 2, y: RESTING_Y, vx: 0, vy: 0, radius: BALL.radius },
    pace: 0,
    ufos: [newUfo('rustler', 1, TRAFFIC.lanes[1], 260), newUfo('scout', -1, TRAFFIC.lanes[0], 130)],
    spikes: [],
    score: 0,
    altitude: LAYERS[options.startIn].altitude,
    boosts: 0,
    ufosDowned: 0,
    returns: 0,
    launchTicks: BALL.launchTicks,
    stillTicks: 0,
    lostTicks: 0,
    ticksToUfo: TRAFFIC.ticksApart,
    ticksToSpike: LAYERS[options.startIn].ticksPerSpike,
  }),

  step(state, tick) {
    const move = steer(state, tick.seats[0]);
    if (state.stillTicks > 0) {
      state.stillTicks -= 1;
    } else {
      if (state.lostTicks > 0) {
        state.lostTicks += 1;
      } else if (state.launchTicks > 0) {
        state.launchTicks -= 1;
        state.ball.x = state.paddle.x + move;
        if (state.launchTicks === 0) launchBall(state, tick);
      } else {
        fly(state, move, tick);
      }
      flyUfos(state, tick.random);
    }
    state.paddle.x += move;
  },

  snapshot: figuresOf,
  result: (state) => (state.lostTicks >= BALL.lostTicks ? figuresOf(state) : null),
};
