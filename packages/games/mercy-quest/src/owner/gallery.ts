// The owner in the world: a signpost on the cover, boards along the road, and a seat at the supper.
import { FIGURES, drained, type Lens, type SceneLayer } from '@pocket-arcade/adventure';
import {
  clamp,
  distance,
  type Point,
  type Quest,
  type Rectangle,
  type Room,
  type Work,
} from '@pocket-arcade/core';
import { CELL, SCENE, roomOf, worldOf, type State } from '@pocket-arcade/core/adventure';
import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import {
  drawSprite,
  type Context,
  type Layout,
  type Owner,
  type Palette,
  type Surface,
} from '@pocket-arcade/stage';
import { RIM_DOTS, TAIL_DOTS, bunting, frame, post, ribbon, roof, type Mount } from './frames.ts';
import { createOwnersPanes } from './panes.ts';
import { planOf, type Hanging } from './plan.ts';
import { SITE } from './sites.ts';

/** It lasts as long as its owner and its lens do. */
export interface Gallery extends SceneLayer {
  raiseSignpost(context: Context): void;
  /** Puts the owner's portrait on a chair, by the middle of its bottom edge. */
  seat(context: Context, palette: Palette, place: Point): void;
  hangSupper(context: Context, palette: Palette, ticks: number): void;
}

const MOST_RISE_DOTS = 32;
const FOE_RANGE = 110;
const WORDS_DOTS = 6;
/** About how wide a letter is, for its size. */
const LETTER_WIDTH = 0.78;
const WIDEST_WORDS = 56;
const RIBBON_DOTS = 8;
const WORK_SIZE = { width: 39, height: 26 };
const PORTRAIT_DOTS = 22;
/** The supper's pictures move on to the next works this often. */
const TURN_TICKS = 300;
const SUPPER_PICTURES: Record<'wide' | 'tall', readonly Rectangle[]> = {
  wide: [{ x: 110, y: 83, width: 15, height: 10 }],
  tall: [
    { x: 18, y: 6, width: 24, height: 16 },
    { x: 53, y: 6, width: 24, height: 16 },
  ],
};

export function createGallery(surface: Surface<Mercy>, owner: Owner, layout: Layout, lens: Lens): Gallery {
  const panes = createOwnersPanes(surface, owner, layout, lens);
  let plan: { level: Quest; hangingsOf: (room: Room) => Hanging[] } | undefined;
  let isGrey = false;
  let rise = 0;

  function framed(context: Context, palette: Palette, mount: Mount, box: Rectangle, work?: Work): void {
    drawSprite(context, frame(mount, box.width, box.height), palette, box.x - RIM_DOTS, box.y - RIM_DOTS);
    panes.picture(context, box, work);
  }

  function lettered(context: Context, palette: Palette, box: Rectangle, text: string, size: number): void {
    drawSprite(context, ribbon(box.width, box.height), palette, box.x - TAIL_DOTS, box.y - 1);
    panes.words(context, box, text, size);
  }

  /** A ribbon that is as long as its words, by the middle of its top edge. */
  function caption(
    context: Context,
    palette: Palette,
    { x, y }: Point,
    text: string,
    mostLines: number,
  ): void {
    const size = Math.max(Math.min(WORDS_DOTS, 1.5 * panes.leastSize), panes.leastSize);
    // Wide scripts take about two letters' room.
    const letters = text.length + (text.match(/[\u3000-\u9FFF]/gu)?.length ?? 0) / 2;
    const length = 2 * Math.ceil((letters * size * LETTER_WIDTH) / 2) + 4;
    const width = Math.min(Math.max(length, 20), WIDEST_WORDS);
    const lines = length > 1.1 * WIDEST_WORDS ? mostLines : 1;
    const height = Math.max(Math.ceil(1.2 * size * lines), RIBBON_DOTS);
    lettered(context, palette, { x: x - width / 2, y, width, height }, text, size);
  }

  function hang(context: Context, palette: Palette, { area }: Room, hanging: Hanging): void {
    const x = hanging.x + (SITE.width * CELL) / 2;
    const { y, isFlat } = hanging;
    if (hanging.kind === 'skill') {
      drawSprite(context, bunting(56), palette, x - 29, y + 3);
      return caption(context, palette, { x, y: y + 15 }, hanging.skill, 2);
    }
    const work = hanging.kind === 'work' ? hanging.work : undefined;
    const size = work ? WORK_SIZE : { width: PORTRAIT_DOTS, height: PORTRAIT_DOTS };
    const box = { x: x - Math.ceil(size.width / 2), y: y + 31 - size.height, ...size };
    const mount = isFlat ? 'rug' : area === 'keep' || !work ? 'gilt' : 'board';
    if (!work) drawSprite(context, bunting(56), palette, x - 29, y + 7);
    framed(context, palette, mount, box, work);
    if (mount === 'board') drawSprite(context, roof(box.width + 10), palette, box.x - 6, box.y - 6);
    caption(context, palette, { x, y: y + 33 }, work?.title ?? owner.name, work ? 1 : 2);
  }

  /** How far the view should rise to take in what hangs above the hero. It stays put while a foe is about. */
  function riseFor(state: State): number {
    const [room, hero] = [roomOf(state), state.player.transform];
    const hasFoe = state.actors.some(
      ({ health, temper, transform }) =>
        health && temper?.trust !== 1 && distance(transform, hero) < FOE_RANGE,
    );
    if (!room || !plan || hasFoe) return 0;
    const highest = Math.min(...plan.hangingsOf(room).map(({ y }) => y));
    return clamp(hero.y - highest - lens.frame.height / 2 + CELL, 0, MOST_RISE_DOTS);
  }

  return {
    tick: (state) => (rise += clamp(riseFor(state) - rise, -1, 1)),
    lean: () => ({ x: 0, y: -Math.round(rise) }),

    walls({ context, state, moment: { camera, drain } }) {
      const { level } = state.options;
      if (plan?.level !== level) plan = { level, hangingsOf: planOf(level, owner) };
      const { atlas } = worldOf(level);
      const [width, height] = level.roomSize;
      const first = (place: number, cells: number): number => Math.floor(place / CELL / cells) * cells;
      isGrey = drain === 1;
      for (let row = first(camera.y, height); row * CELL < camera.y + SCENE.height; row += height) {
        for (let column = first(camera.x, width); column * CELL < camera.x + SCENE.width; column += width) {
          const room = atlas.roomAt(column, row);
          if (!room) continue;
          for (const hanging of plan.hangingsOf(room)) hang(context, drained(FIGURES, drain), room, hanging);
        }
      }
    },

    raiseSignpost(context) {
      const [x, y] = lens.tall ? [22, 30] : [Math.max(Math.ceil(lens.visible.x) + 8, -44), 78];
      const isRoomy = lens.tall || x < 0;
      const portrait = { x: isRoomy ? x : 4, y, width: 14, height: 14 };
      const words = { x: portrait.x + 19, y: y + 2, width: isRoomy ? 30 : 22, height: 9 };
      for (const left of [portrait.x + 5, words.x + words.width - 7])
        drawSprite(context, post(20), FIGURES, left, y + 8);
      lettered(context, FIGURES, words, owner.name, 3.8);
      framed(context, FIGURES, 'gilt', portrait);
    },

    seat: (context, palette, { x, y }) =>
      framed(context, palette, 'gilt', { x: x - 6, y: y - 15, width: 12, height: 12 }),

    hangSupper(context, palette, ticks) {
      const { works } = owner;
      const boxes = SUPPER_PICTURES[lens.tall ? 'tall' : 'wide'].slice(0, works.length);
      const turn = works.length > boxes.length ? Math.floor(ticks / TURN_TICKS) * boxes.length : 0;
      for (const [place, box] of boxes.entries())
        framed(context, palette, 'board', box, works[(turn + place) % works.length]);
    },

    glaze: (context) => panes.glaze(context, isGrey),
    release: () => panes.release(),
  };
}
