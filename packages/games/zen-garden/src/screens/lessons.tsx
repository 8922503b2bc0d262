import { FIRST_BLOOMS } from '@pocket-arcade/core/zen-garden';
import { Lesson } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { TALL, WIDE, middleOf } from '../scene/plans.ts';
import type { Props } from '../screens.tsx';

/** The planters, from the easiest to reach from the shelf. */
const NEAREST = [3, 2, 4, 0, 1, 5];

/** A hand shows how to plant until the garden has gained a plant, and then how to water that one. */
export function Lessons({ snapshot: { plants, tool }, options, tall, t }: Props): ReactElement | null {
  const plan = tall ? TALL : WIDE;
  const at = tall ? { x: 146, y: 182 } : { x: 184, y: 122 };
  const gained = plants.filter(Boolean).length - FIRST_BLOOMS[options.garden].filter(Boolean).length;
  const empty = plan.soils[NEAREST.find((planter) => !plants[planter]) ?? -1];
  const sown = plan.soils[plants.findIndex((plant) => plant?.stage === 0)];
  if (tool === 'can' || tool === 'trowel') return null;
  if (gained <= 1 && sown && !tool)
    return (
      <Lesson key="water" hand="pixel" from={sown} at={at}>
        {t('waterLesson')}
      </Lesson>
    );
  if (gained !== 0 || !empty) return null;
  return (
    <Lesson key="sow" hand="pixel" from={middleOf(plan.slotOf(tool ?? 'lotus'))} to={empty} at={at}>
      {t('sowLesson')}
    </Lesson>
  );
}
