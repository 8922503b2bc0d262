import { lerp, type Random } from '../../index.ts';
import { FLYING, HANGING, JUMP, PLANS, RUN_OUT, RUN_UP, type Challenge, type Plan } from './tuning.ts';
import type { Course, Kind, Level, Reward, Thing } from './types.ts';

export function isReward(kind: Kind): kind is Reward {
  return kind === 'pollen' || kind === 'heart';
}

/** Pollen traces the safe way past each obstacle, with the prize in its middle. */
function lay(challenge: Challenge, { kinds }: Plan, x: number, prize: Reward): Thing[] {
  const at = (kind: Kind, y: number, along: number = 0): Thing => ({ kind, x: x + along, y, spent: false });
  if (challenge === 'under') return [at(kinds.flyer, FLYING.low), at(prize, HANGING.path)];
  if (challenge === 'between')
    return [at(kinds.small, 0), at(kinds.flyer, FLYING.high), at(prize, HANGING.hop)];
  if (challenge === 'small') return [at(kinds.small, 0), at(prize, HANGING.shoulder)];
  return [
    at('pollen', HANGING.shoulder, -JUMP.lead / 2),
    at(kinds[challenge], 0),
    at(prize, HANGING.apex),
    at('pollen', HANGING.shoulder, JUMP.lead / 2),
  ];
}

/** Every gap is longer than a whole jump, so each obstacle can be met from the ground. */
export function layCourse(level: Level, obstacles: number, random: Random): Course {
  const plan = PLANS[level];
  const count = Math.round(obstacles * plan.lengthShare);
  const things: Thing[] = [];
  let x = RUN_UP;
  let last: Challenge | undefined;
  for (let index = 0; index < count; index++) {
    const least = lerp(plan.gap.first, plan.gap.last, index / count);
    if (last) x += Math.round(least) + random.integer(0, plan.gap.slack);
    last = plan.challenges[index] ?? random.pick(plan.challenges.filter((other) => other !== last));
    things.push(...lay(last, plan, x, (index + 1) % plan.obstaclesAHeart === 0 ? 'heart' : 'pollen'));
  }
  return { things, length: x + RUN_OUT };
}
