import { SCENE, SPECIES, STONE_TOP, isSeed, slotOf, type Tool } from '@pocket-arcade/core/zen-garden';
import { drawSprite, type Context, type Palette, type Sprite } from '@pocket-arcade/stage';
import { VERANDA_Y } from '../art/grounds.ts';
import { POINTER_ARROW, TEA } from '../art/things.ts';
import { BLOSSOM, INK } from '../palette.ts';
import { openKit } from './kit.ts';
import { dab } from './scenery.ts';

/** The middle of the veranda's boards. */
const SHELF_Y = 200;
const TAKEN_RISE = 4;

function shelve(context: Context, palette: Palette, sprite: Sprite, x: number, rise: number = 0): void {
  drawSprite(context, sprite, palette, x - sprite.width / 2, SHELF_Y - sprite.height / 2 - rise);
}

function middleOf(tool: Tool): number {
  const { x, width } = slotOf(tool);
  return x + width / 2;
}

/** What is chosen stands up from the shelf. */
export function paintShelf(context: Context, palette: Palette, inHand: Tool | null): void {
  const { tools, mat, chosenMat } = openKit();
  for (const [tool, sprite] of tools) {
    const [x, taken] = [middleOf(tool), tool === inHand];
    const rise = taken ? TAKEN_RISE : 0;
    if (isSeed(tool)) dab(context, palette, INK.shadow, x - 11, SCENE.height - 5, 25, 3);
    else shelve(context, palette, taken ? chosenMat : mat, x, rise);
    if (taken) dab(context, palette, BLOSSOM.light, x - 12, SCENE.height - 2, 24, 2);
    shelve(context, palette, sprite, x, rise);
  }
}

/** Before play, the Play button has the middle of the shelf. */
export function paintTeaTime(context: Context, palette: Palette): void {
  drawSprite(context, TEA, palette, 40, VERANDA_Y + 9);
  for (const [index, tool] of (['iris', 'lotus', 'maple'] as const).entries()) {
    const packet = openKit().tools.get(tool);
    if (packet) shelve(context, palette, packet, 236 + 26 * index);
  }
}

/** Points a newcomer to the seeds, and the keeper of a finished garden to the stone. */
export function paintCue(context: Context, palette: Palette, cue: 'seeds' | 'stone', time: number): void {
  const places =
    cue === 'stone' ? [STONE_TOP] : SPECIES.map((seed) => ({ x: middleOf(seed), y: VERANDA_Y + 5 }));
  for (const [index, { x, y }] of places.entries())
    drawSprite(context, POINTER_ARROW, palette, x - 5, y - 10 + 1.5 * Math.sin(time / 10 - index));
}
