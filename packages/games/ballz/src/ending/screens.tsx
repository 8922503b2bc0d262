import type { BallzGame } from '@pocket-arcade/core/ballz';
import { createPen, type EndProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { paintBlock } from '../art/block.ts';
import { paintSeal } from '../art/seal.ts';
import type { Text } from '../text.ts';

/** The blocks that look over the playbill, on either side of the seal. */
const ONLOOKERS = [
  { x: 62, strength: 10, who: 4, mood: 'glad' },
  { x: 174, strength: 50, who: 0, mood: 'awake' },
  { x: 546, strength: 100, who: 3, mood: 'awake' },
  { x: 658, strength: 30, who: 2, mood: 'glad' },
] as const;

function paintCrest(canvas: HTMLCanvasElement | null): void {
  const context = canvas?.getContext('2d');
  if (!context) return;
  const pen = createPen(context);
  for (const [place, { x, ...look }] of ONLOOKERS.entries())
    pen.at({ x, y: 172, scale: 2, angle: place % 2 ? 0.08 : -0.08 }, () =>
      paintBlock(pen, { ...look, gaze: 1.6 }),
    );
  pen.at({ x: 296, y: 24, scale: 2.1 }, () =>
    paintSeal(pen, { mood: 'awake', gaze: -2.4, nod: -0.2, flap: 1 }),
  );
}

export function Crest(): ReactElement {
  return <canvas className="crest" ref={paintCrest} width={720} height={220} aria-hidden />;
}

/** How the run ended, for a screen reader. */
export function End({ result: { score, turns }, t }: EndProps<BallzGame, Text>): ReactElement {
  return (
    <div className="pa-hidden outcome">
      <b>{t('gameOver')}</b>
      <p>
        {t('balls')} {score}
      </p>
      {t('turnsPlayed', { turns })}
    </div>
  );
}
