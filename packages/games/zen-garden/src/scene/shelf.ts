import { isSeed, type Tool } from '@pocket-arcade/core/zen-garden';
import { drawSprite, type Context, type Palette, type Sprite } from '@pocket-arcade/stage';
import { BLOSSOM, INK } from '../palette.ts';
import { openKit } from './kit.ts';
import { middleOf, type Plan } from './plans.ts';
import { dab } from './scenery.ts';

/** From the foot of a slot to the middle of what stands in it. */
const SHELF_RISE = 16;
const TAKEN_RISE = 4;

/** What is chosen stands up from the shelf. */
export function paintShelf(context: Context, palette: Palette, plan: Plan, inHand: Tool | null): void {
  const { tools, mat, chosenMat } = openKit();
  for (const [tool, sprite] of tools) {
    const slot = plan.slotOf(tool);
    const [{ x }, foot, taken] = [middleOf(slot), slot.y + slot.height, tool === inHand];
    const shelve = (thing: Sprite): void =>
      drawSprite(
        context,
        thing,
        palette,
        x - thing.width / 2,
        foot - SHELF_RISE - thing.height / 2 - (taken ? TAKEN_RISE : 0),
      );
    if (isSeed(tool)) dab(context, palette, INK.shadow, x - 11, foot - 5, 25, 3);
    else shelve(taken ? chosenMat : mat);
    if (taken) dab(context, palette, BLOSSOM.light, x - 12, foot - 4, 24, 2);
    shelve(sprite);
  }
}
