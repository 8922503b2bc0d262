// A guide is a portrait on a cream disc, with an arrowhead on its rim.
import {
  blankSprite,
  brushOn,
  drawSprite,
  once,
  type Brush,
  type Context,
  type Placing,
  type Sprite,
} from '@pocket-arcade/stage';
import { paintDisc } from '../art/marks.ts';
import { bearSlyFace } from '../art/portraits/bear.ts';
import { grannyWatchingFace } from '../art/portraits/granny.ts';
import { paintSign } from '../art/signs.ts';
import { CRAFT, DANGER, FIGURE, INK, SIDE_COLOURS } from '../palette.ts';
import type { Guide } from './guides.ts';

const EASEL_PIXELS = 56;
const ARROW_PIXELS = 9;
const RIM_PIXELS = 2;
const RADII = { portrait: 19, sign: 11 } as const;
const COLOURS: Record<Guide['sign'], string> = {
  granny: CRAFT.gilt,
  bear: DANGER,
  crown: SIDE_COLOURS.kitty,
};

function portrait(paint: (brush: Brush) => void, placing: Placing): () => Sprite {
  return once(() => {
    const easel = blankSprite(EASEL_PIXELS, EASEL_PIXELS);
    paint(brushOn(easel, INK.outline, placing));
    return easel;
  });
}

const PORTRAITS = {
  bear: portrait(bearSlyFace, { x: 28, y: 27, scale: 0.39 }),
  granny: portrait(grannyWatchingFace, { x: 28, y: 32, scale: 0.63 }),
};

function paintArrowhead(context: Context, { x, y, way }: Guide, base: number, edge: number): void {
  const tip = base + ARROW_PIXELS;
  for (let out = base - 1; out < tip; out += 0.5) {
    for (let aside = out - tip; aside < tip - out; aside += 0.5) {
      const left = Math.floor(x + way.x * out - way.y * aside);
      const top = Math.floor(y + way.y * out + way.x * aside);
      context.fillRect(left - edge, top - edge, 1 + 2 * edge, 1 + 2 * edge);
    }
  }
}

export function paintGuide(context: Context, guide: Guide): void {
  const { sign, x, y } = guide;
  const radius = sign === 'crown' ? RADII.sign : RADII.portrait;
  for (const edge of [1, 0]) {
    paintDisc(context, guide, radius + edge, edge ? CRAFT.outline : COLOURS[sign]);
    paintArrowhead(context, guide, radius, edge);
  }
  paintDisc(context, guide, radius - RIM_PIXELS, CRAFT.linen);
  if (sign === 'crown') paintSign(context, sign, guide);
  else
    drawSprite(
      context,
      PORTRAITS[sign](),
      FIGURE,
      Math.round(x) - EASEL_PIXELS / 2,
      Math.round(y) - EASEL_PIXELS / 2,
    );
}
