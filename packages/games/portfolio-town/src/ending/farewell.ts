// The farewell's picture: the town at dusk from the river, the owner on the bank, and the visitor afloat.
import {
  BEAT_TICKS,
  FIGURES,
  LAMPLIGHT,
  LETTERING,
  fitted,
  hover,
  inked,
  ownDrawingOf,
  paintLight,
  type Moment,
  type Shot,
} from '@pocket-arcade/adventure';
import { BARE } from '@pocket-arcade/core';
import type { State } from '@pocket-arcade/core/adventure';
import { easeOut, grain, type Context, type Layout } from '@pocket-arcade/stage';
import { EVENING, TWILIGHT } from '../palette.ts';
import { MIDDLE_X, createVista, paintLocal, visitorOf } from '../scene/vista.ts';

const FRAMING = {
  wide: { x: MIDDLE_X - 168, y: -66, width: 240, height: 180 },
  tall: { x: MIDDLE_X - 80, y: -116, width: 160, height: 240 },
};
const LAMPS = [-130, -44, 44, 130];
/** The boat drifts this far, and then lies still. */
const DRIFT = { dots: 22, ticks: 420 };
const LANTERN = `
  .yly.
  ylwly
  yllly
  YyyyY`;
const LANTERNS = 16;
const STARS = 60;

/** Grass, the street, a bank with flowers, and the river. */
function markAt(across: number, row: number): string {
  return [BARE, BARE, 'c', across % 3 < 1 ? '*' : BARE][row] ?? '~';
}

export function shootFarewell(layout: Layout, { options: { level } }: State): Shot {
  const lens = fitted(layout, FRAMING[layout.tall ? 'tall' : 'wide']);
  const vista = createVista(level, markAt);
  const { visible } = lens;
  let began: number | undefined;

  function still(context: Context, state: State, moment: Moment): void {
    const { ticks } = moment;
    const frame = Math.floor(ticks / BEAT_TICKS);
    began ??= ticks;
    const boat = { x: MIDDLE_X + 4 + DRIFT.dots * easeOut((ticks - began) / DRIFT.ticks), y: 97 };
    vista.paintTown(context, visible, moment);
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = TWILIGHT;
    context.fillRect(visible.x - 1, visible.y - 1, visible.width + 2, visible.height + 2);
    context.globalCompositeOperation = 'destination-over';
    context.fillStyle = LETTERING.light;
    for (let star = 0; star < STARS; star++) {
      if (grain(star, frame >> 2) < 0.85)
        context.fillRect(
          Math.floor(2 * MIDDLE_X * grain(star, -1)),
          -56 - Math.floor(110 * grain(star, -2)),
          1,
          1,
        );
    }
    vista.paintSky(context, visible, EVENING, ticks);
    for (const across of LAMPS) {
      paintLight(context, { x: MIDDLE_X + across, y: 34 }, LAMPLIGHT);
      paintLocal(context, state, 'lamp', { x: MIDDLE_X + across, y: 56 }, {});
    }
    paintLocal(context, state, 'owner', { x: MIDDLE_X - 8, y: 59 - (frame % 2) }, {});
    paintLocal(context, state, 'cat', { x: MIDDLE_X - 26, y: 61 }, {});
    paintLocal(context, state, 'child', { x: MIDDLE_X + 60, y: 59 }, {});
    for (let lantern = 0; lantern < LANTERNS; lantern++) {
      const place = {
        x: (48 * lantern + 30 * grain(lantern, 3) + ticks / 20) % (2 * MIDDLE_X),
        y: 76 + 44 * grain(lantern, 4),
      };
      paintLight(context, place, LAMPLIGHT.slice(1));
      hover(context, inked(LANTERN), FIGURES, place.x, place.y + 3);
    }
    paintLocal(context, state, 'ducks', { x: boat.x - 50, y: boat.y - 6 }, { frame });
    const { sprite, palette } = visitorOf(state, 'down', ticks);
    const hasBoat = ownDrawingOf(level, 'boat') !== undefined;
    if (hasBoat) paintLocal(context, state, 'boat', boat, { frame });
    // In a town without a boat, the visitor takes their leave on the bank.
    const seat = hasBoat ? { x: boat.x - 11, y: boat.y - 9 + (frame % 2) } : { x: MIDDLE_X + 14, y: 60 };
    hover(context, sprite, palette, seat.x, seat.y);
  }

  return { lens, layers: [], still };
}
