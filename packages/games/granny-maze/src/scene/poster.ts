import { drawSprite, once, onceInSteps, type Context } from '@pocket-arcade/stage';
import { castleSprite } from '../art/castle.ts';
import { logoSprite } from '../art/logo.ts';
import { paintSign } from '../art/signs.ts';
import { makeTableau, type Story, type Tableau } from '../art/tableaux.ts';
import { COVER, SKY } from '../palette.ts';
import { SCENE } from './cameras.ts';
import { cutConfetti, paintConfetti } from './confetti.ts';
import { hopAt } from './motion.ts';

const LOGO = { x: 97, y: 3 } as const;
const HEARTS = [
  { x: 228, y: 72 },
  { x: 204, y: 62 },
];

function tableauOf(story: Story): () => Tableau {
  return onceInSteps(() => makeTableau(story, SCENE));
}

const TABLEAUX = { chase: tableauOf('chase'), kitty: tableauOf('kitty'), bear: tableauOf('bear') };
const sky = once(() => castleSprite(SCENE));
const logo = once(logoSprite);
const confetti = once(cutConfetti);

/** Paints the cover or an ending. */
export function paintPoster(context: Context, story: Story, ticks: number): void {
  const { garden, standing, moving } = TABLEAUX[story]();
  drawSprite(context, sky(), SKY, 0, 0);
  drawSprite(context, garden, COVER, 0, 0);
  // It falls behind the three, so that it never hides a face.
  if (story !== 'chase') paintConfetti(context, confetti(), ticks);
  drawSprite(context, standing, COVER, 0, 0);
  drawSprite(context, moving, COVER, 0, story === 'chase' ? -hopAt(ticks / 1.5) : -hopAt(ticks / 3) / 4);
  if (story === 'kitty')
    for (const { x, y } of HEARTS) paintSign(context, 'heart', { x, y: y - hopAt(x + ticks / 3) });
}

export function paintLogo(context: Context): void {
  drawSprite(context, logo(), COVER, LOGO.x, LOGO.y);
}
