import type { Breakout } from '@pocket-arcade/core/space-breakout';
import { createPen, releaseContext, type EndProps } from '@pocket-arcade/stage';
import { useEffect, useRef, type ReactElement } from 'react';
import { paintHero } from '../art/cat.ts';
import { Lettering } from '../screens/lettering.tsx';
import { Figures } from '../screens.tsx';
import type { Text } from '../text.ts';
import { figureOf, written } from '../wording.ts';

const CREST = { width: 330, height: 216 };

export function End(props: EndProps<Breakout, Text>): ReactElement {
  const { result, snapshot, best, owner, t } = props;
  // With works, the picture greets from each of them in turn.
  const showsWorks = owner !== null && owner.works.length > 0;
  return (
    <div className="sheet">
      <p className="pa-hidden">{t('gameOver')}</p>
      <p className={showsWorks ? 'pa-hidden' : 'headline greeting'}>
        <Lettering text={t('greetings')} /> <Lettering text={t(result.zone)} />{' '}
        <Lettering text={t('kilometres', { kilometres: figureOf(result.kilometres) })} />
      </p>
      <Figures
        figures={[
          [t('score'), written(t, snapshot.score)],
          [t('ufos'), written(t, snapshot.ufos)],
          [t('best'), written(t, Math.max(best ?? 0, snapshot.score))],
        ]}
      />
    </div>
  );
}

/** The pilot, who flies along the margin of the sheet of stamps. */
export function Crest(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    Object.assign(context.canvas, CREST);
    const pen = createPen(context);
    pen.at({ x: 196, y: 150, scale: 0.58, angle: -0.1 }, () =>
      paintHero(pen, { time: 40, gaze: { x: 0.6, y: 0.4 } }),
    );
    return () => releaseContext(context);
  }, []);
  return <canvas ref={canvas} className="crest" aria-hidden />;
}
