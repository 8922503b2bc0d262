import type { Point } from '@pocket-arcade/core';
import { drawSprite, outlined, readSprite, type Context, type Sprite } from '@pocket-arcade/stage';
import { FIGURE, INK } from '../palette.ts';

export const SIGN_GRIDS = {
  heart: `
    .rr.rr.
    rwrrrrr
    rrrrrrr
    RrrrrrR
    .RrrrR.
    ..RrR..
    ...R...`,
  greatHeart: `
    ..rrr...rrr..
    .rwwrr.rrrrr.
    rwwrrrrrrrrrR
    rwrrrrrrrrrrR
    rrrrrrrrrrrrR
    rrrrrrrrrrrRR
    .rrrrrrrrrRR.
    ..rrrrrrrRR..
    ...rrrrrRR...
    ....rrrRR....
    .....rRR.....
    ......R......`,
  paw: `
    ..b.b..
    b.b.b.b
    b.....b
    ..bbb..
    .bbbbb.
    .bbbbb.`,
  hand: `
    ...ww......
    ...ww......
    ...ww......
    ...wwWww...
    ...wwWwwWww
    ww.wwwwwwww
    wwwwwwwwwww
    .wwwwwwwwww
    ..wwwwwwwwW
    ...wwwwwwW.
    ...ppppppp.`,
  smallHeart: `
    pp.pp
    ppppp
    .ppp.
    ..p..`,
  crown: `
    l.....l.....l
    yy...yyy...yy
    yyy.yyyyy.yyy
    yyyyyyyyyyyyy
    ylyyyyryyyyyY
    ylyyyrrryyyyY
    yyyyyyryyyyyY
    .YYYYYYYYYYY.`,
  alarm: `
    yy
    yy
    yy
    yy
    YY
    ..
    yy`,
  snore: `
    wwww
    ..w.
    .w..
    wwww`,
  note: `
    .ppp
    .p.p
    .p..
    pp..
    pp..`,
  star: `
    ..l..
    ..l..
    llwll
    ..l..
    ..l..`,
  dot: 'w',
} as const;

export type Sign = keyof typeof SIGN_GRIDS;

const signs = new Map<Sign, Sprite>();

/** Paints one of the small signs that float over the figures, by its middle. */
export function paintSign(context: Context, sign: Sign, { x, y }: Point): void {
  const sprite = signs.get(sign) ?? outlined(readSprite(SIGN_GRIDS[sign]), INK.outline);
  signs.set(sign, sprite);
  drawSprite(context, sprite, FIGURE, x - sprite.width / 2, y - sprite.height / 2);
}
