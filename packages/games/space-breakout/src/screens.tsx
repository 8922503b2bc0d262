import { ZONES, type Breakout } from '@pocket-arcade/core/space-breakout';
import { Keys, PlayButton, useDevice, type SlotProps } from '@pocket-arcade/stage';
import { useEffect, useRef, type ReactElement } from 'react';
import { PAW_PRINT } from './art/dashboard.ts';
import { Lettering, Sentence } from './screens/lettering.tsx';
import type { Text } from './text.ts';
import { figureOf, written } from './wording.ts';

type Props = SlotProps<Breakout, Text>;

const PAW = 'M-22 54V30C-50-4-30-34 0-34S50-4 22 30v24q-22 10-44 0z';
const SWEEP = 'M-160 0h320M-142-18l-20 18 20 18M142-18l20 18-20 18';
const ROCKET = 'M0 1l7 3q9-3 17 3-8 6-17 3l-7 3 3-6z';

/** Each is a label and its value. */
export function Figures({ figures }: { figures: [string, string][] }): ReactElement {
  return (
    <div className="figures">
      {figures.map(([label, value], place) => (
        <p key={place}>
          <Lettering text={label} /> <Lettering text={value} />
        </p>
      ))}
    </div>
  );
}

/** The pilot's paw sweeps from side to side: on the dashboard, or in the clear air above the craft. */
function Lesson({ t }: Props): ReactElement {
  const isTouch = useDevice() === 'touch';
  const paw = useRef<SVGGElement>(null);
  useEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    const sweep = paw.current?.animate(
      { translate: ['-110px', '110px'], rotate: ['-12deg', '12deg'] },
      { duration: 900, easing: 'ease-in-out', direction: 'alternate', iterations: Infinity },
    );
    return () => sweep?.cancel();
  }, []);
  return (
    <div className="lesson">
      <p>
        {!isTouch && <Keys actions={['left', 'right']} />} <Sentence text={t(isTouch ? 'drag' : 'move')} />
      </p>
      <svg viewBox="-44 -40 88 100">
        <path className="sweep" d={SWEEP} />
        <g ref={paw} className="paw">
          <path d={PAW} />
          <path d={PAW_PRINT} />
        </g>
      </svg>
    </div>
  );
}

export function Start({ t, best }: Props): ReactElement {
  const [firstWord = '', ...otherWords] = t('name').split(' ');
  return (
    <>
      <div className="sheet">
        <p className="headline logo">
          <Lettering text={firstWord} /> <Lettering text={otherWords.join(' ')} />
        </p>
      </div>
      <div className="pa-row caption">
        <p>
          {t('rule')
            .match(/[^.]+\.*/g)
            ?.map((sentence, place) => (
              <Sentence key={place} text={sentence.trim()} />
            ))}{' '}
          {best !== null && <Lettering text={`${t('best')} ${written(t, best)}`} />}
        </p>
        <PlayButton>
          <Lettering text={t('play')} />
        </PlayButton>
      </div>
    </>
  );
}

export function Hud(props: Props): ReactElement {
  const { snapshot, acted, phase, t } = props;
  return (
    <>
      <Figures
        figures={[
          [t('score'), written(t, snapshot.score)],
          [t(snapshot.zone), t('kilometres', { kilometres: figureOf(snapshot.kilometres) })],
          [t('ufos'), written(t, snapshot.ufos)],
        ]}
      />
      {!acted && phase === 'playing' && <Lesson {...props} />}
    </>
  );
}

/** A rocket on its way along a dotted course, and the score to beat. */
export function Bar({ snapshot: { zone }, best, t }: Props): ReactElement {
  const flown = 18 * ZONES.indexOf(zone);
  return (
    <>
      <svg className="course" viewBox="0 0 106 14" aria-hidden>
        <path d={`M100 7H${flown + 28}M0 7h${flown}`} />
        <path d={ROCKET} transform={`translate(${flown})`} />
      </svg>
      {best !== null && <Lettering text={`${t('best')} ${written(t, best)}`} />}
    </>
  );
}
