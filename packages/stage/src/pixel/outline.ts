import { CLEAR, blankSprite, fillSprite, inkAt, stampSprite, type Sprite } from './sprite.ts';

/** A copy that is a pixel larger all round, with an outline in the ink `k`. */
export function outlined(sprite: Sprite): Sprite {
  const result = blankSprite(sprite.width + 2, sprite.height + 2);
  const inked = (x: number, y: number): boolean => inkAt(sprite, x - 1, y - 1) !== CLEAR;
  fillSprite(
    result,
    [0, 0, result.width, result.height],
    (x, y) => (inked(x - 1, y) || inked(x + 1, y) || inked(x, y - 1) || inked(x, y + 1)) && 'k',
  );
  stampSprite(result, sprite, 1, 1);
  return result;
}
