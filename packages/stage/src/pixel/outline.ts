import { outline } from './brushes.ts';
import { blankSprite, stampSprite, type Sprite } from './sprite.ts';

/** A copy that is a pixel larger all round, with an outline in the ink `k`. */
export function outlined(sprite: Sprite): Sprite {
  const padded = blankSprite(sprite.width + 2, sprite.height + 2);
  stampSprite(padded, sprite, 1, 1);
  return outline(padded, () => 'k');
}
