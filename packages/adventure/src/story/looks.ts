// The picture of any look: a world's own drawing, a stock one, or a stand-in.
import {
  COLOURS,
  keyToken,
  type Direction,
  type Drawing,
  type Entity,
  type Quest,
} from '@pocket-arcade/core';
import { key } from '../art/things.ts';
import { FIGURES } from '../palette.ts';
import { joined } from './joining.ts';
import { frameOf, pictureOfFrame, type Picture } from './pictures.ts';
import { isStockLook, stockDrawing } from './stock.ts';

export type Art = Pick<Quest, 'art'>;

export interface Posture {
  facing?: Direction;
  /** Any number will do, since frames go round. A figure stands at 0. */
  frame?: number;
}

export interface Posed extends Picture {
  /** Whether it is to be drawn from right to left. */
  mirrored: boolean;
}

const STAND_INS = { figure: 'villager', thing: 'parcel', token: 'pouch' } as const;
/** What a look is wanted for. */
export type Role = keyof typeof STAND_INS;

const indexes = new WeakMap<readonly Drawing[], Map<string, Drawing>>();

/** Of two with one name, the first counts. An empty look is none. */
export function ownDrawingOf({ art }: Art, look: string): Drawing | undefined {
  if (!art || !look) return undefined;
  const index = indexes.get(art) ?? new Map(art.toReversed().map((drawing) => [drawing.name, drawing]));
  indexes.set(art, index);
  return index.get(look);
}

/** Nothing for an empty or unknown look, so that a sign, say, can keep its usual picture. */
export function drawingOf(world: Art, look: string = ''): Drawing | undefined {
  return ownDrawingOf(world, look) ?? (isStockLook(look) ? stockDrawing(look) : undefined);
}

/** A drawing that has no frames for a facing faces down. A joining tile is shown alone. */
export function pose(drawing: Drawing, { facing = 'down', frame = 0 }: Posture = {}): Posed {
  const { kind, frames, up, side } = drawing;
  const turned = { down: frames, up, left: side, right: side }[facing];
  const { sprite, palette } = pictureOfFrame(drawing, frameOf(turned ?? frames, frame), 'figures');
  return {
    sprite: kind === 'joining' ? joined(sprite, 0) : sprite,
    palette,
    mirrored: facing === 'left' && turned !== undefined,
  };
}

/** It stands with the middle of its lower edge on that of its cell. Its sprite and palette are made once. */
export function pictureOf(world: Art, look: string, role: Role, posture?: Posture): Posed {
  const standIn = STAND_INS[role];
  return pose(drawingOf(world, look) ?? ownDrawingOf(world, standIn) ?? stockDrawing(standIn), posture);
}

/** A key's token is that key, and one with no picture is a pouch. */
export function pictureOfToken(
  world: Pick<Quest, 'art' | 'tokens'>,
  token: string,
  frame: number = 0,
): Posed {
  const colour = COLOURS.find((each) => keyToken(each) === token);
  if (colour) return { sprite: key(colour), palette: FIGURES, mirrored: false };
  return pictureOf(world, world.tokens?.find(({ name }) => name === token)?.look ?? '', 'token', { frame });
}

/** Nothing for an entity that keeps the game's usual picture, or has none. */
export function pictureOfEntity(
  world: Pick<Quest, 'art' | 'tokens'>,
  entity: Entity,
  posture?: Posture,
): Posed | undefined {
  if (entity.kind === 'person') return pictureOf(world, entity.look, 'figure', posture);
  if (entity.kind === 'thing') return pictureOf(world, entity.look, 'thing', posture);
  if (entity.kind === 'item') return pictureOfToken(world, entity.token, posture?.frame);
  const drawing = drawingOf(world, 'look' in entity ? entity.look : '');
  return drawing && pose(drawing, posture);
}
