// The band in a match: stripes that take their shape from the eye's lids.
import { lerp } from '@pocket-arcade/core';
import { COURT } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import { MIDDLE } from '../art/court.ts';
import { paintEyelid } from '../art/eyelid.ts';
import { paintRibbon } from '../art/ribbon.ts';
import { at } from '../art/strokes.ts';
import type { Inks } from '../palette.ts';
import type { Cast } from './cast.ts';
import { paintEdges } from './edges.ts';
import type { Frame } from './frame.ts';

const GAP = 15;
const EDGE_ROOM = 5;
/** The dark between the eye and its first stripe. */
const SOCKET = 14;
/** The arches flatten over about this distance from the eye. */
const FLATTENING = 260;

/** From the shut eye's centre to its corner and its top: as large as the band has room for. */
function lidSize({ tall, turn }: Frame, { band }: Cast): [across: number, up: number] {
  const room = Math.max(1, (band.width * (tall ? -turn.b : 1)) / 2 - EDGE_ROOM);
  if (tall) return [Math.min(2.1 * room, 140), Math.min(room, 110)];
  const across = Math.min(room, 150);
  return [across, Math.max(0.72 * across, Math.min(1.25 * across, 48))];
}

export function paintBand(context: Context, inks: Inks, frame: Frame, cast: Cast): void {
  const { band } = cast;
  const [across, up] = lidSize(frame, cast);
  const reach = (frame.tall ? COURT.height : band.width) / 2;
  const depth = (frame.tall ? band.width * -frame.turn.b : COURT.height) / 2;
  at(context, frame.place({ x: band.x, y: MIDDLE.y }), 1, () => {
    context.fillStyle = inks.ink;
    for (let level = GAP / 2; level < depth + GAP; level += GAP) {
      const nearness = Math.exp(-level / FLATTENING);
      const half = GAP * lerp(0.16, 0.32, nearness);
      for (const way of [1, -1])
        paintRibbon(context, -reach, reach, (x) => {
          const arch = Math.exp(-((Math.abs(x) / (1.1 * across + 0.05 * level)) ** 2.6));
          const rise = (up + (frame.tall ? 0 : SOCKET)) * arch * nearness;
          const y = level + rise;
          const thickness = half * lerp(frame.tall ? 1 : 0.5, 1, arch) * (1 - rise / FLATTENING);
          return [way * (y - thickness), way * (y + thickness)];
        });
    }
  });
  paintEdges(context, inks, frame, band.x - band.width / 2, band.x + band.width / 2);
}

export function paintShutEye(context: Context, inks: Inks, frame: Frame, cast: Cast): void {
  at(context, frame.place({ x: cast.band.x, y: MIDDLE.y }), 1, () =>
    paintEyelid(context, inks, ...lidSize(frame, cast)),
  );
}
