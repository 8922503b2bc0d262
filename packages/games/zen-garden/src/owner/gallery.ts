// The owner in the garden: a name board, works on votive plaques that turn, and skills on paper slips.
import type { Rectangle, Work } from '@pocket-arcade/core';
import type { Event, Garden } from '@pocket-arcade/core/zen-garden';
import {
  initialsOf,
  type Context,
  type Layout,
  type Owner,
  type Palette,
  type Surface,
} from '@pocket-arcade/stage';
import { GOLD, INK, RED, WOOD } from '../palette.ts';
import { dab } from '../scene/scenery.ts';
import type { Sight } from '../view.ts';
import { paintCover } from './covers.ts';
import { TALL_HANGINGS, WIDE_HANGINGS } from './places.ts';
import { GABLE, makeBoard, makePlaque, makeSlip } from './woodwork.ts';
import { createWorkshop } from './workshop.ts';

/** A plaque turns at each bloom, and by itself after this long. */
const SHOWING_TICKS = 540;
const TURNING_TICKS = 30;
const CAPTION_HEIGHT = 11;

export interface Gallery {
  event(event: Event): void;
  tick(): void;
  paint(context: Context, sight: Sight, palette: Palette): void;
  dispose(): void;
}

/** Which of some things a place shows, when the places take turns to move on to the next. */
function shownAt<Thing>(
  things: readonly Thing[],
  place: number,
  places: number,
  turns: number,
): Thing | undefined {
  if (things.length <= places) return things[place];
  return things[(place + places * Math.floor((turns + places - 1 - place) / places)) % things.length];
}

export function createGallery(surface: Surface<Garden>, owner: Owner, layout: Layout): Gallery {
  const { name, portrait, works, skills } = owner;
  const shop = createWorkshop(surface, layout);
  const hangings = layout.tall ? TALL_HANGINGS : WIDE_HANGINGS;
  let turns = 0;
  let growths = 0;
  let ticksSinceTurn = TURNING_TICKS;

  function turn(): void {
    turns += 1;
    ticksSinceTurn = surface.reducedMotion ? TURNING_TICKS : 0;
  }

  function paintBoard(context: Context, palette: Palette, board: Rectangle, inPlay: boolean): void {
    const { x, y, width, height } = board;
    const side = height - 4;
    const seal = { x: x + 2, y: y + 2, width: side, height: side };
    shop.wood(context, palette, makeBoard, board);
    shop.picture(context, portrait, seal, () => {
      dab(context, palette, RED.mid, seal.x, seal.y, side, side);
      shop.words(context, initialsOf(name), INK.white, side / 2, seal);
    });
    shop.words(context, name, GOLD.light, 11, { ...seal, x: x + side + 4, width: width - side - 8 });
    shop.spot(undefined, board, inPlay);
  }

  function paintPlaque(
    context: Context,
    palette: Palette,
    work: Work,
    plaque: Rectangle,
    share: number,
  ): void {
    const { x, y, width, height } = plaque;
    const middle = x + width / 2;
    const picture = { x: x + 4, y: y + GABLE, width: width - 8, height: height - GABLE - CAPTION_HEIGHT - 2 };
    dab(context, palette, RED.mid, middle - 1, 0, 1, y + 1);
    context.save();
    context.transform(share, 0, 0, 1, middle * (1 - share), 0);
    shop.wood(context, palette, makePlaque, plaque);
    dab(context, palette, WOOD.deep, picture.x - 1, picture.y - 1, picture.width + 2, picture.height + 2);
    shop.picture(context, work.picture, picture, () =>
      shop.baked(context, work.title, picture, (onto) => paintCover(onto, work, picture, surface.theme)),
    );
    const caption = {
      x: x + 3,
      y: picture.y + picture.height + 1,
      width: width - 6,
      height: CAPTION_HEIGHT - 1,
    };
    shop.words(context, work.title, WOOD.deep, 6, caption);
    context.restore();
    shop.spot(work, plaque, true);
  }

  function paintPlaques(context: Context, palette: Palette, plaques: readonly Rectangle[]): void {
    const { length } = plaques;
    const turned = Math.min(1, ticksSinceTurn / TURNING_TICKS);
    for (const [place, plaque] of plaques.entries()) {
      const [before, work] = [turns - 1, turns].map((count) =>
        shownAt(works, place, length, Math.max(0, count)),
      );
      const shown = turned < 0.5 ? before : work;
      // The next picture is fetched while its plaque turns.
      shop.print(work?.picture);
      if (shown)
        paintPlaque(
          context,
          palette,
          shown,
          plaque,
          before === work ? 1 : Math.abs(Math.cos(Math.PI * turned)),
        );
    }
  }

  return {
    event({ type }) {
      if (type === 'bloom') turn();
      if (type === 'grow') growths += 1;
    },
    tick() {
      if (surface.showsCover()) return;
      if (++ticksSinceTurn > SHOWING_TICKS && !surface.reducedMotion) turn();
    },
    paint(context, sight, palette) {
      const { board, plaques, slips } = hangings[sight];
      shop.clear();
      paintPlaques(context, palette, plaques);
      for (const [place, slip] of slips.entries()) {
        const skill = shownAt(skills, place, slips.length, sight === 'garden' ? growths + turns : 0);
        if (!skill) continue;
        shop.wood(context, palette, makeSlip, slip);
        shop.words(context, skill, WOOD.deep, 6, {
          ...slip,
          x: slip.x + 3,
          width: slip.width - 6,
          y: slip.y - 0.5,
        });
      }
      paintBoard(context, palette, board, sight === 'garden');
    },
    dispose: () => shop.dispose(),
  };
}
