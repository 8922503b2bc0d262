// The game's own pictures, for the level editor. The game never imports this file.
import type { Atlas, Entity, Quest, Room } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/mercy-quest';
import { drawSprite, type Context, type Sprite } from '@pocket-arcade/stage';
import { mourner } from './art/boss.ts';
import { creature } from './art/creatures.ts';
import { hero } from './art/hero.ts';
import { FLAME_PLACE, layLand } from './art/land.ts';
import { FLAMES } from './art/props.ts';
import { inked, layered, oval, plain, remembered, shaded } from './art/sprites.ts';
import { bell, door, heart, key, lamp, sign } from './art/things.ts';
import { FIGURES, INK } from './palette.ts';

const BOLT = `
  ...lly
  ..lly.
  .llyy.
  llyyyy
  ..yyY.
  .yyY..
  .yY...
  yY....`;
const FLAG = `
  owwkkww
  owwkkww
  okkwwkk
  okkwwkk
  o......
  o......
  n......
  n......`;

const dashedSquare = remembered((ink: string) =>
  shaded(
    CELL,
    CELL,
    (x, y) => Math.max(Math.abs(x - 7.5), Math.abs(y - 7.5)) === 6.5 && (x + y) % 4 < 2 && ink,
  ),
);

const trigger = remembered((isGoal: boolean) =>
  layered(CELL, CELL, [dashedSquare(INK.white), 0, 0], [inked(isGoal ? FLAG : BOLT), 4, 3]),
);

const hatching = remembered(() => shaded(CELL, CELL, (x, y) => (x + y) % 4 === 0 && INK.white));
const HATCHING_OPACITY = 0.35;

/** Paints a room's ground and tiles at 16 pixels a cell, with its top left at the origin. */
export function paintRoom(context: Context, quest: Quest, atlas: Atlas, room: Room): void {
  const [x, y] = atlas.cellOf({ room: room.at, at: [0, 0] });
  const [width, height] = quest.roomSize;
  context.save();
  context.imageSmoothingEnabled = false;
  context.beginPath();
  context.rect(0, 0, width * CELL, height * CELL);
  context.clip();
  const plots = layLand((...laid) => drawSprite(context, ...laid), quest, atlas, { x, y, width, height }, 0);
  for (const plot of plots) {
    if (plot.looks.includes('torch'))
      drawSprite(context, plain(FLAMES[0]), plot.palette, plot.x + FLAME_PLACE.x, plot.y + FLAME_PLACE.y);
  }
  context.globalAlpha *= HATCHING_OPACITY;
  for (const plot of plots) {
    if (plot.looks.includes('invisible')) drawSprite(context, hatching(), plot.palette, plot.x, plot.y);
  }
  context.restore();
}

function pictureOf(entity: Entity): Sprite {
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
      return trigger(entity.goal);
    case 'checkpoint':
      return lamp(1);
    default:
      return bell(0);
  }
}

/** Paints an entity in the 16 × 16 cell at the origin, which it may overhang by up to a cell. */
export function paintEntity(context: Context, entity: Entity): void {
  const picture = pictureOf(entity);
  const spare = CELL - picture.height;
  context.save();
  context.imageSmoothingEnabled = false;
  if (entity.kind === 'player' || entity.kind === 'creature')
    drawSprite(context, oval(14, 5, INK.shadow), FIGURES, 1, 12);
  drawSprite(
    context,
    picture,
    FIGURES,
    (CELL - picture.width) / 2,
    spare > 0 ? spare / 2 : Math.max(spare, -CELL),
  );
  context.restore();
}
