import { clamp, type Random } from '../../index.ts';
import { arrival, gapToPaddle, isApproaching, isHidden, straightArrival } from './court.ts';
import { COURT, PADDLE, type Skill } from './tuning.ts';
import type { State } from './types.ts';

/** The computer, on the right, needs a moment to react to each new shot, and reads each a bit wrong. */
export function noticeShot(state: State, skill: Skill, random: Random): void {
  state.mind.ticksToGlance = skill.reactionTicks;
  state.mind.misjudgement = random.between(-1, 1);
  state.mind.aim = random.between(-1, 1) * skill.daring;
}

/** How far the computer moves its paddle. Under the band it learns nothing and acts from memory. */
export function computerMove(state: State, skill: Skill): number {
  const { ball, mind } = state;
  if (!isHidden(state) && --mind.ticksToGlance <= 0) {
    mind.ticksToGlance = skill.glanceTicks;
    mind.goalY = COURT.height / 2;
    if (isApproaching(ball, 'right')) {
      const expected = (skill.readsBounces ? arrival : straightArrival)(ball, 'right');
      const error = mind.misjudgement * skill.error * gapToPaddle(ball, 'right');
      mind.goalY = expected + error + (mind.aim * PADDLE.height) / 2;
    }
  }
  return clamp((mind.goalY - state.right.y) / 3, -skill.speed, skill.speed);
}
