// Commands that move, turn or repeat the selection. Each is done whole, or refused with the reason.
import {
  MAZE_FORMAT,
  QUEST_FORMAT,
  boundsOf,
  cornersOf,
  type Cell,
  type Quest,
  type Rectangle,
} from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { boardOf } from '../document/board-of.ts';
import { between, cellsIn, isEmpty, isInside, overlap, pulledInside, shifted } from '../document/cells.ts';
import { admitted, turned, type Turn } from '../document/clip.ts';
import { lossBetween } from '../document/loss.ts';
import { roomArea } from '../document/quest-board.ts';
import { duplicateRoom, freePositions, hasSpaceForRoom, moveRoom } from '../document/rooms.ts';
import { footprintOf, lift, setDown, type Piece } from '../document/selection.ts';
import { bringIntoSight, fit } from '../state/camera.ts';
import { currentLevel, editAndSelect } from '../state/document.ts';
import { refuse } from '../state/remarks.ts';
import { useView } from '../state/view.ts';
import { announceCovered, describeOverhang } from '../tools/carry.ts';
import { refuseAnotherRoom } from '../tools/rooms.ts';
import { pastePiece } from './selection.ts';

function selectedPiece(): Piece | null {
  return lift(currentLevel(), useView.getState().selection);
}

/** `covered` are the cells whose tiles it replaces without anyone having aimed at them. */
function putDown(piece: Piece, refusal: string, covered: readonly Cell[] = []): void {
  const before = currentLevel();
  const outcome = setDown(piece);
  if (!outcome) return refuse(refusal, describeOverhang(piece));
  editAndSelect(outcome);
  bringIntoSight(footprintOf(piece));
  announceCovered(before, covered);
}

function changeRooms(level: Level, quest: Quest, at: Cell): void {
  editAndSelect({ level, selection: { type: 'room', at } });
  bringIntoSight(roomArea(quest, at));
}

export function nudgeSelection(step: Cell): void {
  const level = currentLevel();
  const { selection } = useView.getState();
  const piece = selectedPiece();
  if (piece) return putDown({ ...piece, corner: shifted(piece.corner, step) }, 'It can go no further');
  if (selection?.type !== 'room' || level.format !== QUEST_FORMAT) return;
  const at = shifted(selection.at, step);
  changeRooms(moveRoom(level, selection.at, at), level, at);
}

/** The whole of a maze, or of a world of one room, takes its new shape. */
function rotateLevel(level: Level, area: Rectangle): void {
  const piece = lift(level, { type: 'area', area });
  if (!piece) return;
  const extra = area.height - area.width;
  const base = boardOf(piece.base).resize({ left: 0, top: 0, right: extra, bottom: -extra });
  const { x, y } = boardOf(base).bounds;
  putDown({ base, clip: turned(piece.clip, 'rotate'), corner: [x, y] }, 'It cannot be turned');
  fit();
}

/** A piece turns about its top left, and stays within the rooms that it is in. */
function rotate(piece: Piece): void {
  const level = currentLevel();
  const board = boardOf(level);
  const area = footprintOf(piece);
  const homes = board.areas().filter((each) => !isEmpty(overlap(each, area)));
  if (homes.length === 0) return;
  const home = boundsOf(homes.flatMap(cornersOf));
  const { width, height } = overlap(area, home);
  if (board.areas().length === 1 && width === home.width && height === home.height)
    return rotateLevel(level, home);

  const clip = turned(piece.clip, 'rotate');
  if (clip.width > home.width || clip.height > home.height) {
    const where =
      level.format === MAZE_FORMAT ? 'the maze is' : homes.length > 1 ? 'its rooms are' : 'its room is';
    return refuse(
      'There is no space to turn it',
      `Turned, it would be ${clip.width} × ${clip.height}, and ${where} ${home.width} × ${home.height}.`,
    );
  }
  const rotated = { ...piece, clip, corner: pulledInside(home, clip, piece.corner) };
  const covered = cellsIn(footprintOf(rotated)).filter((cell) => !isInside(area, cell));
  putDown(rotated, 'There is no space to turn it', covered);
}

export function turnSelection(turn: Turn): void {
  const piece = selectedPiece();
  if (piece && turn === 'rotate') rotate(piece);
  else if (piece) putDown({ ...piece, clip: turned(piece.clip, turn) }, 'It cannot be flipped');
}

function duplicateSelectedRoom(quest: Quest, from: Cell): void {
  if (!hasSpaceForRoom(quest)) return refuseAnotherRoom();
  const steps = (at: Cell): number => between(from, at).reduce((sum, part) => sum + Math.abs(part), 0);
  const [at = from] = freePositions(quest).toSorted((a, b) => steps(a) - steps(b) || b[0] - a[0]);
  changeRooms(duplicateRoom(quest, from, at), quest, at);
}

/** The copy goes beside the original, on the side where it covers least. */
export function duplicateSelection(): void {
  const base = currentLevel();
  const { selection } = useView.getState();
  if (selection?.type === 'room' && base.format === QUEST_FORMAT)
    return duplicateSelectedRoom(base, selection.at);
  const original = selectedPiece();
  if (!original) return;
  const clip = admitted(base, original.clip);
  const sides: Cell[] = [
    [clip.width, 0],
    [0, clip.height],
    [-clip.width, 0],
    [0, -clip.height],
  ];
  const [best] = sides
    .flatMap((step) => {
      const piece = { base, clip, corner: shifted(original.corner, step) };
      const outcome = setDown(piece);
      if (!outcome) return [];
      const { stacks, things } = lossBetween(base, outcome.level, cellsIn(footprintOf(piece)));
      return { piece, things: things.length, tiles: stacks.length };
    })
    .toSorted((a, b) => a.things - b.things || a.tiles - b.tiles);
  if (best) pastePiece(best.piece, original.clip);
  else refuse('There is no space for a copy', 'It would reach out of the level on every side.');
}
