// What the editor draws over a level: guides, routes, problems, the selection and the cursor.
import { QUEST_FORMAT, type Cell, type Point, type Quest, type Rectangle } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import type { Findings } from '../checks/findings.ts';
import { boardOf } from '../document/board-of.ts';
import { isEmpty, oneCell, overlap, reflections } from '../document/cells.ts';
import { roomArea, roomPosition } from '../document/quest-board.ts';
import { freePositions } from '../document/rooms.ts';
import { areaOf } from '../document/selection.ts';
import type { ViewState } from '../state/view.ts';
import { MARKS } from './colours.ts';
import { middleOf, type Pen } from './pen.ts';

const GRID_ZOOM = 10;
/** How far above its cell a problem's badge stands, so that it hides nothing. */
const BADGE_PIXELS = 12;
const MIRRORED_TOOLS = ['pencil', 'line', 'rectangle', 'fill', 'eraser'];

export interface Scene {
  level: Level;
  view: ViewState;
  visible: Rectangle;
  /** Null while they are about an older level. */
  findings: Findings | null;
}

function areasIn({ level, visible }: Scene): Rectangle[] {
  return boardOf(level)
    .areas()
    .map((area) => overlap(area, visible))
    .filter((area) => !isEmpty(area));
}

export function paintGrid(pen: Pen, scene: Scene): void {
  if (!scene.view.grid || scene.view.camera.zoom < GRID_ZOOM) return;
  const lines: [Point, Point][] = [];
  for (const { x, y, width, height } of areasIn(scene)) {
    for (let at = Math.ceil(x); at < x + width; at++)
      lines.push([
        { x: at, y },
        { x: at, y: y + height },
      ]);
    for (let at = Math.ceil(y); at < y + height; at++)
      lines.push([
        { x, y: at },
        { x: x + width, y: at },
      ]);
  }
  pen.hairlines(lines, MARKS.grid);
}

function paintRooms(pen: Pen, quest: Quest, { view }: Scene): void {
  const edges = quest.rooms.flatMap(({ at }): [Point, Point][] => {
    const { x, y, width, height } = roomArea(quest, at);
    return [
      [
        { x, y },
        { x: x + width, y },
      ],
      [
        { x, y },
        { x, y: y + height },
      ],
    ];
  });
  pen.hairlines(edges, `${MARKS.light}99`);
  if (view.tool !== 'rooms') return;
  const isLegible = quest.roomSize[0] * view.camera.zoom > 110;
  for (const at of freePositions(quest)) {
    const { x, y, width, height } = roomArea(quest, at);
    pen.wash({ x: x + 0.5, y: y + 0.5, width: width - 1, height: height - 1 }, `${MARKS.vacancy}30`);
    pen.label({ x: x + width / 2, y: y + height / 2 }, isLegible ? '+ Add room' : '+', MARKS.light);
  }
  for (const { at, name } of isLegible ? quest.rooms : [])
    pen.label(roomArea(quest, at), name.slice(0, 18) || at.join(', '), MARKS.light, 'left');
}

function paintPatrols(pen: Pen, { level, view }: Scene): void {
  for (const { id, cell, route } of boardOf(level).things()) {
    const isSelected = view.selection?.type === 'thing' && view.selection.id === id;
    if (route.length === 0 || !(isSelected || (view.routes && view.camera.zoom >= GRID_ZOOM))) continue;
    pen.route([cell, ...route, ...route.slice(0, route.length > 2 ? 1 : 0)], MARKS.patrol, !isSelected);
    route.forEach((point, index) => pen.dot(point, MARKS.patrol, isSelected ? String(index + 1) : ''));
  }
}

export function paintRoutes(pen: Pen, scene: Scene): void {
  const { view, findings } = scene;
  // A jump in the trail is a return to a checkpoint, or a new round.
  const legs: Cell[][] = [];
  for (const cell of view.trail) {
    const [x = NaN, y = NaN] = legs.at(-1)?.at(-1) ?? [];
    if (Math.abs(cell[0] - x) <= 2 && Math.abs(cell[1] - y) <= 2) legs.at(-1)?.push(cell);
    else legs.push([cell]);
  }
  for (const leg of legs) pen.route(leg, MARKS.trail);
  paintPatrols(pen, scene);
  if (!view.routes || !findings || !('kittyRoute' in findings)) return;
  const routes = [
    [findings.bearRoute, MARKS.bear],
    [findings.kittyRoute, MARKS.kitty],
  ] as const;
  for (const [route, colour] of routes) pen.route(route, colour, colour === MARKS.bear);
  for (const cell of findings.measures?.chokepoints ?? []) pen.dot(cell, MARKS.warning);
  for (const [route, colour] of routes) {
    const middle = route.length > 3 ? route[Math.floor(route.length * 0.55)] : undefined;
    if (middle) pen.label(middleOf(middle), `${route.length - 1} steps`, colour);
  }
}

function paintSelection(pen: Pen, { level, view: { selection } }: Scene): void {
  const area = areaOf(level, selection);
  if (!area) return;
  const isMarquee = selection?.type === 'area';
  if (isMarquee) pen.wash(area, MARKS.selectionFill);
  pen.box(area, MARKS.selection, isMarquee);
}

function paintCursor(pen: Pen, { level, view: { cursor, tool, mirror, notice } }: Scene): void {
  if (notice?.request) {
    const asked = notice.request.areaAt(cursor);
    pen.wash(asked, `${MARKS.light}50`);
    return pen.box(asked, MARKS.light, true);
  }
  if (tool === 'rooms' && level.format === QUEST_FORMAT)
    return pen.wash(roomArea(level, roomPosition(level, cursor)), `${MARKS.light}28`);
  const area = boardOf(level).areaAt(cursor);
  if (area && MIRRORED_TOOLS.includes(tool)) {
    const middle = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
    if (mirror.across) pen.box({ ...area, x: middle.x, width: 0 }, MARKS.mirror, true);
    if (mirror.down) pen.box({ ...area, y: middle.y, height: 0 }, MARKS.mirror, true);
    for (const cell of reflections(cursor, area, mirror).slice(1)) pen.box(oneCell(cell), MARKS.mirror);
  }
  if (area && tool !== 'pan') pen.box(oneCell(cursor), MARKS.light);
}

export function paintMarks(pen: Pen, scene: Scene): void {
  if (scene.level.format === QUEST_FORMAT) paintRooms(pen, scene.level, scene);
  for (const { place, severity } of scene.findings?.problems.slice(0, 200) ?? []) {
    if (!place) continue;
    pen.box(oneCell(place), MARKS[severity]);
    pen.dot([place[0], place[1] - 0.5 - BADGE_PIXELS / scene.view.camera.zoom], MARKS[severity], '!');
  }
  paintSelection(pen, scene);
  paintCursor(pen, scene);
}
