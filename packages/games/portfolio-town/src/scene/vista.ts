// The town as it is seen from outside, for the cover and the farewell: its own buildings in a row, under a sky.
// The horizon is at a height of 0.
import {
  BEAT_TICKS,
  FIGURES,
  GROUND,
  createScenery,
  drawingOf,
  hero,
  hover,
  landOf,
  ownDrawingOf,
  pictureOfEntity,
  pose,
  stand,
  tilesetOf,
  tree,
  variantAt,
  type Moment,
  type Posed,
  type Posture,
} from '@pocket-arcade/adventure';
import {
  entitiesOf,
  isNear,
  isSpeaker,
  standardLegend,
  type Direction,
  type Drawing,
  type Entity,
  type Point,
  type Quest,
  type Rectangle,
} from '@pocket-arcade/core';
import { CELL, SCENE, isPresent, worldOf, type State } from '@pocket-arcade/core/adventure';
import { drawSprite, isBlinking, type Context, type Palette } from '@pocket-arcade/stage';
import { DOWNS_DOTS, SKY_DOTS, cloud, downs, sky } from '../art/sky.ts';
import { AIR } from '../palette.ts';

const COLUMNS = 48;
const ROWS = 12;
export const MIDDLE_X: number = (COLUMNS * CELL) / 2;
/** A thing that is less tall is no building. */
const LEAST_BUILDING_DOTS = 56;
/** Where the front row and the back row stand. */
const STREET = { front: 36, back: 15 };
const TREE_DOTS = 15;
const CLOUDS = [
  [46, -88, 60],
  [34, -58, 250],
  [58, -70, 420],
  [40, -108, 520],
  [30, -50, 640],
  [52, -122, 330],
] as const;

export interface Vista {
  /** Paints the ground and the buildings, onto dots that are still clear. */
  paintTown(context: Context, visible: Rectangle, moment: Moment): void;
  /** Paints the sky under all that has been painted. */
  paintSky(context: Context, visible: Rectangle, palette: Palette, ticks: number): void;
}

/** A world of one room, whose cells have the marks of the standard legend, or `c` for the town's paving. */
function groundOf(level: Quest, markAt: (across: number, row: number) => string): Quest {
  const legend = standardLegend();
  const paving = level.legend['c']?.blocksMove === false ? level.legend['c'] : legend[':'];
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (__, column) => markAt(Math.abs(column - COLUMNS / 2 + 0.5), row)).join(
      '',
    ),
  );
  const background = level.rooms.find(({ area }) => area === 'meadow')?.background ?? null;
  return {
    ...level,
    roomSize: [COLUMNS, ROWS],
    legend: { ...legend, ...(paving && { c: paving }) },
    rooms: [{ at: [0, 0], name: '', area: 'meadow', background, rows }],
    entities: [{ ...worldOf(level).hero, room: [0, 0], at: [0, 0] }],
  };
}

/** Without its shadow. */
function widthOf({ frames }: Drawing): number {
  return (frames[0]?.[0]?.length ?? 0) - 6;
}

/** Each look once, the widest first. */
function buildingsOf(level: Quest): Drawing[] {
  const { atlas } = worldOf(level);
  const outdoors = entitiesOf(level, 'thing').filter(
    (thing) => atlas.roomAt(...atlas.cellOf(thing))?.area !== 'house',
  );
  const hasDoor = (thing: Entity): boolean =>
    isSpeaker(thing) ||
    entitiesOf(level, 'warp').some((warp) => isNear(atlas.cellOf(warp), atlas.cellOf(thing)));
  return [...new Set(outdoors.filter(hasDoor).flatMap(({ look }) => ownDrawingOf(level, look) ?? []))]
    .filter(({ frames }) => (frames[0]?.length ?? 0) >= LEAST_BUILDING_DOTS)
    .toSorted((one, other) => widthOf(other) - widthOf(one));
}

interface Standing extends Point {
  drawing: Drawing;
}

/** From the middle outwards, with the narrowest looking out from behind the first gaps. From the back to the front. */
function lineUp(buildings: readonly Drawing[]): Standing[] {
  const behind = buildings.length > 4 ? buildings.slice(-2) : [];
  const [first, ...others] = buildings.filter((drawing) => !behind.includes(drawing));
  if (!first) return [];
  const half = widthOf(first) / 2;
  const reach = [half, half];
  const flanks = others.map((drawing, place) => {
    const [side, out] = [place % 2, reach[place % 2] ?? 0];
    reach[side] = out + widthOf(drawing);
    return { drawing, x: MIDDLE_X + (side ? 1 : -1) * (out + widthOf(drawing) / 2), y: STREET.front - 2 };
  });
  return [
    ...behind.map((drawing, side) => ({
      drawing,
      x: MIDDLE_X + (side ? -1 : 1) * (half + 6),
      y: STREET.back - 6,
    })),
    ...flanks,
    { drawing: first, x: MIDDLE_X, y: STREET.front },
  ];
}

/** Calls for each place, a step apart, at which something of that width would be in view. */
function along({ x, width }: Rectangle, step: number, paint: (left: number) => void): void {
  for (let left = Math.floor(x / step) * step; left < x + width; left += step) paint(left);
}

/** `markAt` is given how many cells a column is from the middle. */
export function createVista(level: Quest, markAt: (across: number, row: number) => string): Vista {
  const ground = groundOf(level, markAt);
  const scenery = createScenery(ground);
  const street = lineUp(buildingsOf(level));

  return {
    paintTown(context, visible, moment) {
      const palette = landOf('meadow', ground.rooms[0]?.background ?? null);
      context.fillStyle = palette[GROUND.mid] ?? '';
      context.fillRect(Math.floor(visible.x), 0, visible.width + 2, visible.height);
      along(visible, SCENE.width, (x) =>
        scenery(context, { ...moment, camera: { x, y: 0 }, tileset: tilesetOf(ground) }, 0),
      );
      for (const [shift, bottom] of [
        [0, 6],
        [7, STREET.back],
      ] as const)
        along({ ...visible, x: visible.x - CELL, width: visible.width + 2 * CELL }, TREE_DOTS, (x) =>
          hover(
            context,
            tree(variantAt(x, bottom), 'meadow'),
            palette,
            x + shift,
            bottom + variantAt(bottom, x) / 2,
          ),
        );
      for (const { drawing, x, y } of street) {
        if (Math.abs(x - MIDDLE_X) > visible.width / 2 + 64) continue;
        const posed = pose(drawing, { frame: moment.ticks / BEAT_TICKS });
        hover(context, posed.sprite, posed.palette, x, y);
      }
    },

    paintSky(context, visible, palette, ticks) {
      context.globalCompositeOperation = 'destination-over';
      along(visible, DOWNS_DOTS.width, (x) =>
        drawSprite(context, downs(), palette, x, 2 - DOWNS_DOTS.height),
      );
      for (const [width, y, x] of CLOUDS)
        drawSprite(context, cloud(width), palette, (x + (ticks * width) / 1500) % (2 * MIDDLE_X), y);
      along(visible, SKY_DOTS.width, (x) => drawSprite(context, sky(), palette, x, -SKY_DOTS.height));
      context.fillStyle = palette[AIR.zenith] ?? '';
      context.fillRect(visible.x - 1, visible.y - 1, visible.width + 2, visible.height + 2);
      context.globalCompositeOperation = 'source-over';
    },
  };
}

/** Draws one of the town's entities by its id, or by its look, if the town has it. */
export function paintLocal(
  context: Context,
  state: State,
  name: string,
  feet: Point,
  posture: Posture,
): void {
  const { level } = state.options;
  const entity = level.entities.find(
    (each, id) => (each.id === name || ('look' in each && each.look === name)) && isPresent(state, id),
  );
  const posed = entity && pictureOfEntity(level, entity, posture);
  if (!posed) return;
  if (entity.kind === 'person') stand(context, posed.sprite, posed.palette, feet, 0, posed.mirrored);
  else hover(context, posed.sprite, posed.palette, feet.x, feet.y);
}

/** The visitor, as the town has drawn them or in the red hood. */
export function visitorOf({ options, player }: State, facing: Direction, ticks: number): Posed {
  const drawing = drawingOf(options.level, player.look);
  const sprite = hero(facing, 0, isBlinking(ticks, 0) ? 'blink' : 'walk');
  return drawing ? pose(drawing, { facing }) : { sprite, palette: FIGURES, mirrored: facing === 'left' };
}
