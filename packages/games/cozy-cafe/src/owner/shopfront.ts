import type { Rectangle } from '@pocket-arcade/core';
import type { Owner } from '@pocket-arcade/stage';
import { repeat, type Easel } from '../art/easel.ts';
import { drawPicture } from '../art/paintings.ts';
import { AMBER, CREAM, ROSE, WOOD } from '../palette.ts';
import { circleOf, drawPortrait, letter } from './lettering.ts';

const MEDALLION: Rectangle = { x: 436, y: 92, width: 88, height: 88 };

/** The frames in the shop's window. */
const DISPLAY: readonly Rectangle[] = [
  { x: 238, y: 326, width: 108, height: 76 },
  { x: 478, y: 328, width: 86, height: 64 },
];

/** The owner's name on the fascia, their portrait over it, a banner on the roof and their works in the window. */
export function paintShopfront(easel: Easel, owner: Owner): void {
  const { pen, t, exhibition } = easel;
  const isNameLong = owner.name.length > 22;
  if (isNameLong) pen.box(WOOD.deep, 216, 206, 528, 40);
  const margin = isNameLong ? 0 : 90;
  letter(
    easel,
    AMBER.light,
    owner.name,
    { x: 222 + margin, y: 200, width: 516 - 2 * margin, height: 52 },
    44,
  );

  pen.line(CREAM.deep, 2, 'M214 30l44 8M746 30l-44 8M184 82l74-6M776 82l-74-6');
  pen.fill(CREAM.base, 'M256 34Q480 44 704 34L696 56l8 22Q480 88 256 78l8-22z');
  pen.line(ROSE.base, 2, 'M272 40Q480 49 688 40M272 74Q480 83 688 74');
  const billing = owner.works.length > 0 ? t('exhibitionAt', { name: t('name') }) : t('name');
  letter(easel, ROSE.deep, billing, { x: 276, y: 43, width: 408, height: 36 }, 28);

  repeat(20, (lobe) =>
    pen.oval(AMBER.shade, 480 + 47 * Math.cos(lobe * 0.314), 136 + 47 * Math.sin(lobe * 0.314), 8),
  );
  drawPortrait(easel, owner, MEDALLION, circleOf(MEDALLION));
  pen.line(AMBER.light, 4, circleOf(MEDALLION));
  easel.spot(undefined, MEDALLION);

  for (const [index, frame] of DISPLAY.slice(0, owner.works.length).entries()) {
    const place = easel.state.artworks.length + index;
    drawPicture(easel, place, frame, 7);
    easel.spot(exhibition.workAt(place), frame);
  }
}
