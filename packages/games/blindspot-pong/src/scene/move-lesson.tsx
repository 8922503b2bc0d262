import { SIDES, facing, type Pong } from '@pocket-arcade/core/blindspot-pong';
import { Keys, Lesson, useDevice, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { MIDDLE } from '../art/court.ts';
import type { Text } from '../text.ts';

/** The words that go with the hand, in each person's own half. */
export function MoveLesson({ options, tall, t }: SlotProps<Pong, Text>): ReactElement {
  const byTouch = useDevice() === 'touch';
  return (
    <>
      {(options.opponent === 'human' ? SIDES : (['left'] as const)).map((side) => (
        <Lesson
          key={side}
          at={
            tall
              ? { x: MIDDLE.x + facing(side) * 90, y: MIDDLE.y + 10 + facing(side) * 150 }
              : { x: MIDDLE.x - facing(side) * 224, y: 394 }
          }
        >
          {!byTouch && <Keys actions={[`${side}Up`, `${side}Down`]} />}
          {t(byTouch ? 'dragHint' : 'keysHint')}
        </Lesson>
      ))}
    </>
  );
}
