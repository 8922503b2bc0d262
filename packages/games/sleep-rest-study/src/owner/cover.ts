import type { Size, Work } from '@pocket-arcade/core';
import { createPen, initialsOf, paintWords, seedOf, type Context, type Theme } from '@pocket-arcade/stage';
import { backing, cut, disc, scrap, tear } from '../art/paper.ts';
import { alarmClock, book, coffee, partyHat, pillow } from '../art/things.ts';
import { PAPER, SEASONS } from '../palette.ts';

const WIDTH = 240;
const HEIGHT = 160;
const SKY_RINGS = [300, 150, 100, 58, 26];
const PROPS = [book, coffee, partyHat, alarmClock, pillow];

/** A collage: a season's sky and hills, something from Arti's room, and the title's initials on a scrap. */
export function paintCover(context: Context, { title }: Work, size: Size, { font }: Theme): void {
  const pen = createPen(context, font);
  const hash = seedOf(title);
  const seasons = Object.values(SEASONS);
  const { sky, hills } = seasons[hash % seasons.length] ?? SEASONS.summer;
  const prop = PROPS[Math.floor(hash / 5) % PROPS.length] ?? book;
  const side = hash % 2 ? 1 : -1;
  const scale = size.height / HEIGHT;
  pen.within(`M0 0H${size.width}V${size.height}H0z`, () =>
    pen.at({ x: size.width / 2, y: 0, scale, stretch: size.width / (WIDTH * scale) }, () => {
      for (const [ring, colour] of sky.entries())
        tear(pen, colour, disc(70 * side, 40, SKY_RINGS[ring] ?? 0), 2, 0.2);
      for (const [layer, colour] of hills.entries()) {
        const [y, swell] = [100 + 18 * layer, 26 * Math.sin(hash + 2 * layer)];
        tear(pen, colour, `M-130 ${y}Q-60 ${y - swell} 0 ${y}Q60 ${y + swell} 130 ${y}V170H-130z`, -2, 0.6);
      }
      pen.at({ x: 62 * side, y: 104, angle: 0.15 * side, scale: 0.9 }, () => {
        prop(backing(pen, PAPER.white, 4));
        prop(pen);
      });
      pen.at({ x: -44 * side, y: 76, angle: -0.08 * side }, () => {
        cut(pen, PAPER.cream, scrap(-56, -42, 112, 84));
        pen.faint(0.8, () => pen.fill(PAPER.teal, scrap(-22, -49, 44, 14)));
        context.fillStyle = PAPER.ink;
        const box = { x: -50, y: -34, width: 100, height: 74 };
        paintWords(context, initialsOf(title), box, { font, size: 62, least: 30 });
      });
    }),
  );
}
