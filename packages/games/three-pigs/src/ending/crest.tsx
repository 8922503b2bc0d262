import { createPen, releaseContext } from '@pocket-arcade/stage';
import { useEffect, useRef, type ReactElement } from 'react';
import { ROOF_AREA, paintRoof } from '../art/house.ts';
import { paintPigRow } from '../scene/cast.ts';

const AREA = { ...ROOF_AREA, y: -26, height: 150 };
const PERCH = [244, 326, 408].map((x) => ({ x, y: 70, scale: 0.66 }));
const SCALE = 2;
/** A moment at which nobody blinks. */
const TICKS = 40;

/** The top ten is a house, and this is its roof, with the pigs looking over the ridge. */
export function Crest(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    Object.assign(context.canvas, { width: SCALE * AREA.width, height: SCALE * AREA.height });
    const pen = createPen(context);
    pen.at({ x: -SCALE * AREA.x, y: -SCALE * AREA.y, scale: SCALE }, () => {
      paintPigRow(pen, PERCH, { x: 360, y: 200 }, TICKS, () => 'calm');
      paintRoof(pen, 'straw');
    });
    return () => releaseContext(context);
  }, []);
  return <canvas ref={canvas} className="roof" aria-hidden />;
}
