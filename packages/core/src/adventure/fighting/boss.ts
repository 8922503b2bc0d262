// The boss goes round its patterns: it drifts, signals, attacks, and then rests, open to the sword.
import { TURN, clamp, distance, type Tick } from '../../index.ts';
import {
  activity,
  begin,
  directionOf,
  halt,
  isOver,
  offset,
  placeOf,
  scaled,
  sourceOf,
  spawn,
  square,
} from '../actors.ts';
import { angleTo, announce, shoot } from './attacks.ts';
import { say } from '../speech.ts';
import { BOSS, MARK, PATTERNS, SHOT } from '../tuning.ts';
import type { Foe, Adventure, State } from '../types.ts';
import { isInRoom } from '../world.ts';

function isDesperate({ health }: Foe): boolean {
  return health.now <= health.most / 2;
}

function pause(boss: Foe, ticks: number): number {
  return Math.round(isDesperate(boss) ? ticks * BOSS.haste : ticks);
}

function unleash(state: State, boss: Foe): void {
  const { transform, pattern, id: owner, damage } = boss;
  const { ticks, aim } = boss.state;
  const volley = ticks / BOSS.volleyTicks;
  if (!aim || !Number.isInteger(volley)) return;
  const angle = angleTo(transform, aim);
  if (pattern?.name === 'rush') {
    if (volley === 0) transform.velocity = scaled(offset(transform, aim), BOSS.rushSpeed);
  } else if (pattern?.name === 'rain') {
    spawn(
      state,
      'mark',
      { ...placeOf(state.player), entity: boss.entity },
      {
        owner,
        damage,
        box: square(MARK.size),
        state: activity('signal', MARK.signalTicks),
        lifespan: { ticksLeft: MARK.signalTicks + MARK.burstTicks },
      },
    );
  } else if (volley === 0 || (volley === 2 && isDesperate(boss))) {
    const [tears, gap] =
      pattern?.name === 'ring' ? [BOSS.ringTears, TURN / BOSS.ringTears] : [BOSS.fanTears, BOSS.fanSpread];
    // The second volley fills the gaps of the first.
    for (let tear = 0; tear < tears; tear++)
      shoot(
        state,
        boss,
        angle + (tear - Math.floor(tears / 2) + volley / 4) * gap,
        BOSS.tearSpeed,
        SHOT.ticks,
      );
  }
}

function advance(state: State, boss: Foe, tick: Tick<Adventure>): void {
  const { mode, aim } = boss.state;
  halt(boss);
  if (mode === 'chase') {
    const count = boss.pattern?.count ?? 0;
    boss.pattern = { name: PATTERNS[count % PATTERNS.length] ?? 'ring', count: count + 1 };
    begin(boss, 'signal', pause(boss, BOSS.signalTicks), placeOf(state.player));
    announce(boss, 'signal', tick);
  } else if (mode === 'signal') {
    begin(boss, 'attack', BOSS.attackTicks + 1, aim);
    announce(boss, 'attack', tick);
  } else if (mode === 'attack') {
    begin(boss, 'rest', BOSS.restTicks);
  } else {
    begin(boss, 'chase', pause(boss, BOSS.driftTicks));
  }
}

export function actAsBoss(state: State, boss: Foe, tick: Tick<Adventure>): void {
  const { transform } = boss;
  const target = state.player.transform;
  if (!isInRoom(state, transform)) {
    halt(boss);
    begin(boss, 'sleep');
  } else if (boss.state.mode === 'sleep') {
    if (distance(transform, target) > BOSS.wakeRange) return;
    begin(boss, 'rise', BOSS.riseTicks);
    tick.emit({ type: 'bossRise', ...sourceOf(boss) });
    say(state, boss, 'boss', tick);
  } else {
    if (isOver(boss.state)) advance(state, boss, tick);
    if (boss.state.mode === 'attack') unleash(state, boss);
    if (boss.state.mode !== 'chase') return;
    // It keeps its distance, so that there is room to see its attack coming.
    const way = offset(transform, target);
    transform.velocity = scaled(
      way,
      clamp(distance(transform, target) - BOSS.berth, -BOSS.driftSpeed, BOSS.driftSpeed),
    );
    transform.facing = directionOf(way);
  }
}
