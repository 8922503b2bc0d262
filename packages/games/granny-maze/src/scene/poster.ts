import { drawSprite, type Context, type Sprite } from '@pocket-arcade/stage';
import { castleSprite } from '../art/castle.ts';
import { logoSprite } from '../art/logo.ts';
import { paintSign } from '../art/signs.ts';
import { tableauOf, type Story, type Tableau } from '../art/tableaux.ts';
import { COVER, SKY } from '../palette.ts';
import { SCENE } from './cameras.ts';
import { cutConfetti, paintConfetti } from './confetti.ts';
import { hopAt } from './motion.ts';

const LOGO = { x: 97, y: 3 } as const;
const HEARTS = [
  { x: 228, y: 72 },
  { x: 204, y: 62 },
];
const CONFETTI = cutConfetti();

const tableaux: Partial<Record<Story, Tableau>> = {};
let sky: Sprite | undefined;
let logo: Sprite | undefined;

/** Paints the cover or an ending. */
export function paintPoster(context: Context, story: Story, ticks: number): void {
  const { garden, standing, moving } = (tableaux[story] ??= tableauOf(story, SCENE));
  drawSprite(context, (sky ??= castleSprite(SCENE)), SKY, 0, 0);
  drawSprite(context, garden, COVER, 0, 0);
  // It falls behind the three, so that it never hides a face.
  if (story !== 'chase') paintConfetti(context, CONFETTI, ticks);
  drawSprite(context, standing, COVER, 0, 0);
  drawSprite(context, moving, COVER, 0, story === 'chase' ? -hopAt(ticks / 1.5) : -hopAt(ticks / 3) / 4);
  if (story === 'kitty')
    for (const { x, y } of HEARTS) paintSign(context, 'heart', { x, y: y - hopAt(x + ticks / 3) });
}

export function paintLogo(context: Context): void {
  drawSprite(context, (logo ??= logoSprite()), COVER, LOGO.x, LOGO.y);
}
