import type { Semester } from '@pocket-arcade/core/sleep-rest-study';
import { Keys, Lesson, PlayButton, useDevice, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { MIDDLE, RULER_Y } from './scene/framing.ts';
import type { Text } from './text.ts';
import { noteOf } from './wording.ts';

type Props = SlotProps<Semester, Text>;

export function Start({ t }: Props): ReactElement {
  return (
    <div className="invitation pa-row">
      <p className="pa-hidden">{t('name')}</p>
      <p>{t('invitation')}</p>
      <PlayButton />
    </div>
  );
}

/** How to move, until the visitor has. News goes on the desk, where it hides nothing that falls. */
export function Overlay({ snapshot, options, acted, tall, t }: Props): ReactElement {
  const note = noteOf(snapshot, options, t);
  const isTouch = useDevice() === 'touch';
  const from = tall ? { x: MIDDLE, y: RULER_Y - 26 } : { x: MIDDLE + 110, y: 470 };
  const at = { x: MIDDLE - 180, y: tall ? RULER_Y : 490 };
  return (
    <>
      {note && (
        <p className="memo" key={note}>
          {note}
        </p>
      )}
      {!acted && (
        <Lesson from={from} to={{ ...from, x: from.x + 180 }} at={at}>
          {!isTouch && <Keys actions={['left', 'right']} />}
          {t(isTouch ? 'drag' : 'move')}
        </Lesson>
      )}
    </>
  );
}
