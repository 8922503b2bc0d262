import {
  hoverPaddleMove,
  optionsOf,
  type Rail,
  type Random,
  type Rules,
  type Seat,
  type Tick,
} from '../../index.ts';
import { ABOUT } from './about.ts';
import { fly, restingApple, serve } from './apple.ts';
import { blow, huff } from './breath.ts';
import { OPTIONS } from './options.ts';
import { scoring } from './scoring.ts';
import { ACT_TICKS, APPLE, GARDEN, MOST_LIVES, PAGE, PLANK, PUFF, SCORE } from './tuning.ts';
import type { Act, PlayedOptions, Pigs, Snapshot, State, Wolf } from './types.ts';
import { layWall, loosen } from './wall.ts';

const RAIL: Rail = {
  axis: 'x',
  lowest: GARDEN.left + PLANK.width / 2,
  highest: GARDEN.right - PLANK.width / 2,
  speed: PLANK.speed,
  pointerSpeed: PLANK.pointerSpeed,
};

type House = Pick<State, 'house' | 'material' | 'bricks' | 'laid' | 'tumbleTicks' | 'act' | 'actTicks'>;

function build(options: PlayedOptions, house: number, random: Random): House {
  const material = options.houses[house] ?? 'brick';
  const bricks = layWall(options, material, random);
  const laid = bricks.length;
  return { house, material, bricks, laid, tumbleTicks: null, act: 'building', actTicks: ACT_TICKS.building };
}

function begin(state: State, act: Act): void {
  state.act = act;
  state.actTicks = ACT_TICKS[act];
}

function finish(state: State, winner: 'wolf' | 'pigs', { emit }: Tick<Pigs>): void {
  state.winner = winner;
  state.score += state.lives * SCORE.perSpareLife;
  emit({ type: 'over', winner });
}

function endAct(state: State, tick: Tick<Pigs>): void {
  const { act, options, house } = state;
  if (act === 'serving') {
    serve(state, tick);
    begin(state, 'flying');
  } else if (act === 'fallen') {
    if (house + 1 === options.houses.length) return finish(state, 'wolf', tick);
    Object.assign(state, build(options, house + 1, tick.random));
    state.lives = Math.min(state.lives + 1, MOST_LIVES);
  } else if (state.lives === 0) {
    finish(state, 'pigs', tick);
  } else {
    begin(state, 'serving');
  }
}

function judge(state: State, { emit }: Tick<Pigs>): void {
  const { act, ball } = state;
  if (act !== 'fallen' && state.bricks.length === 0) {
    state.score += SCORE.perHouse;
    begin(state, 'fallen');
    emit({ type: 'fall', x: ball.x, y: ball.y });
  } else if (act === 'flying' && ball.y > APPLE.lostAtY) {
    state.lives -= 1;
    begin(state, 'dropped');
    emit({ type: 'drop', x: ball.x, y: ball.y });
  }
}

function asksToPuff(wolf: Wolf, { pressed, pointer }: Seat<Pigs['button']>): boolean {
  const clicked = wolf.hovered && pointer?.pressed === true;
  wolf.hovered = pointer !== null && !pointer.down && !pointer.released;
  return clicked || pressed.includes('puff');
}

function momentOf({ act, wolf, tumbleTicks }: State): Snapshot['moment'] {
  if (act !== 'flying' && act !== 'serving') return act;
  if (wolf.huffTicks > 0) return 'huffing';
  return tumbleTicks === null ? null : 'loose';
}

export const rules: Rules<Pigs> = {
  id: ABOUT.slug,
  version: 1,
  options: optionsOf(OPTIONS),
  reads: {
    buttons: ['left', 'right', 'puff'],
    pressed: ['puff'],
    move: ['x'],
    pointer: ['x', 'down', 'pressed', 'released'],
    hover: true,
  },
  scoring,
  // A picture used to close the peepholes.
  upgrade: (options) => ({ ...options, peepholes: options.picture === '' }),

  init: ({ options, random }) => ({
    options,
    ...build(options, 0, random),
    wolf: { x: PAGE.width / 2, breath: PUFF.fullBreath, huffTicks: 0, hovered: false, parkedPointer: null },
    ball: restingApple(PAGE.width / 2),
    gust: null,
    streak: 0,
    lives: options.lives,
    score: 0,
    winner: null,
  }),

  step(state, tick) {
    const { wolf, act } = state;
    const [seat] = tick.seats;
    const move = hoverPaddleMove(RAIL, wolf.x, seat, wolf);
    if (asksToPuff(wolf, seat) && (act === 'flying' || act === 'serving')) huff(state, tick);
    if (act === 'building' && state.actTicks === ACT_TICKS.building) tick.emit({ type: 'build' });
    blow(state, tick);
    if (act === 'flying') {
      fly(state, move, tick);
      loosen(state, tick);
    } else {
      state.actTicks -= 1;
      if (state.actTicks === 0) endAct(state, tick);
    }
    wolf.x += move;
    if (state.act === 'building' || state.act === 'serving') state.ball = restingApple(wolf.x);
    judge(state, tick);
  },

  snapshot: (state) => ({
    house: state.house + 1,
    material: state.material,
    lives: state.lives,
    score: state.score,
    breath: state.wolf.breath / PUFF.fullBreath,
    moment: momentOf(state),
  }),

  result: ({ winner, house, score }) =>
    winner && { winner, housesDown: house + Number(winner === 'wolf'), score },
};
