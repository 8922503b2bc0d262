// The game's own pictures, for the level editor. The game never imports this file.
import {
  FIGURES,
  INK,
  bell,
  door,
  heart,
  hero,
  key,
  lamp,
  marker,
  oval,
  paintPlaced,
  pictureOfEntity,
  sign,
  standing,
  type Placed,
  type Posed,
} from '@pocket-arcade/adventure';
import type { Entity, Quest, Rectangle } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/mercy-quest';
import type { Context, Sprite } from '@pocket-arcade/stage';
import { mourner } from './art/boss.ts';
import { creature } from './art/creatures.ts';

export {
  BEAT_TICKS,
  EASEL_CANVAS,
  LETTERING,
  PAPER,
  STOCK_LOOKS,
  TILED_SIZE,
  drawingOf,
  gameColours,
  joiningTemplate,
  paintDrawing,
  paintLook,
  paintRoom,
  paintTiled,
  sizeOfDrawing,
  stockDrawing,
  type NamedColour,
  type Posture,
  type Role,
  type StockLook,
} from '@pocket-arcade/adventure';

/** The parts of a world that an entity's picture depends on. */
type Wardrobe = Pick<Quest, 'art' | 'tokens'>;

function usualSpriteOf(entity: Entity): Sprite {
  switch (entity.kind) {
    case 'player':
      return hero('down', 0, 'walk');
    case 'creature':
      return creature(entity.species, 'calm', false, 0, 0);
    case 'boss':
      return mourner('weeping', 0);
    case 'key':
      return key(entity.colour);
    case 'door':
      return door(entity.colour);
    case 'heart':
      return heart(2);
    case 'sign':
      return sign();
    case 'trigger':
      return marker(entity.goal ? 'goal' : 'trigger');
    case 'warp':
    case 'landmark':
      return marker(entity.kind);
    case 'checkpoint':
      return lamp(1);
    default:
      return bell(0);
  }
}

/** What is smaller than a cell lies in its middle. */
function centred(posed: Posed): Placed {
  const placed = standing(posed);
  return { ...placed, y: placed.y > 0 ? Math.round(placed.y / 2) : placed.y };
}

function placedOf(entity: Entity, quest: Wardrobe): Placed {
  const own = pictureOfEntity(quest, entity);
  if (own) return (entity.kind === 'item' ? centred : standing)(own);
  const usual = centred({ sprite: usualSpriteOf(entity), palette: FIGURES, mirrored: false });
  return { ...usual, y: Math.max(usual.y, -CELL) };
}

/** The pixels that `paintEntity` may touch: its cell, and whatever of its picture overhangs that. */
export function boundsOfEntity(entity: Entity, quest: Wardrobe = {}): Rectangle {
  const { sprite, x, y } = placedOf(entity, quest);
  const [left, top] = [Math.min(x, 0), Math.min(y, 0)];
  return {
    x: left,
    y: top,
    width: Math.max(x + sprite.width, CELL) - left,
    height: Math.max(y + sprite.height, CELL + 1) - top,
  };
}

/** Paints an entity in the 16 × 16 cell at the origin. Without its world it has only the stock looks. */
export function paintEntity(context: Context, entity: Entity, quest: Wardrobe = {}): void {
  if (entity.kind === 'player' || entity.kind === 'creature' || entity.kind === 'person')
    paintPlaced(context, { sprite: oval(14, 5, INK.shadow), palette: FIGURES, mirrored: false, x: 1, y: 12 });
  paintPlaced(context, placedOf(entity, quest));
}
