import type { Point } from '@pocket-arcade/core';
import type { Side } from '@pocket-arcade/core/granny-maze';
import { createContext, drawSprite, type Context } from '@pocket-arcade/stage';
import { castleSprite } from '../art/castle.ts';
import { grannyFrameAt, paintGranny, paintRunner } from '../art/figures.ts';
import { shine } from '../art/lantern.ts';
import { createNight } from './scenery.ts';
import { prizeSprite } from '../art/party.ts';
import { paintSign } from '../art/signs.ts';
import { SCENE } from './cameras.ts';
import { cutConfetti, paintConfetti } from './confetti.ts';
import { flickerAt, hopAt, restingMood, strideAt } from './motion.ts';
import { FIGURE, LIGHT, SKY } from '../palette.ts';

/** The poster is drawn at half size and enlarged, so that the three are seen close up. */
const ZOOM = 2;
const SIZE = { width: SCENE.width / ZOOM, height: SCENE.height / ZOOM };
const SKY_PIXELS = 52;
const ROWS = ['############', '############', '............', '#.#.####.#.#', '#...####...#', '############'];
const CAMERA = { x: 16, y: -35 };
const PATH_Y = 31;

/** How far along the path each one stands: before the match, and after each one's win. */
const PLACES = {
  start: { bear: 32, kitty: 84, granny: 141 },
  kitty: { bear: 28, kitty: 86, granny: 135 },
  bear: { bear: 84, kitty: 32, granny: 146 },
} as const;

const PRIZE_X = 110;

/** Paints the castle and its garden, for the start screen or for the ending that `winner` earned. */
export type Poster = (context: Context, winner: Side | null, ticks: number) => void;

export function createPoster(): Poster {
  const small = createContext(SIZE.width, SIZE.height);
  const night = createNight(SIZE, ROWS);
  const castle = castleSprite({ width: SIZE.width, height: SKY_PIXELS });
  const confetti = cutConfetti();
  const prizes = { kitty: prizeSprite('kitty'), bear: prizeSprite('bear') };

  return (context, winner, ticks) => {
    const places = PLACES[winner ?? 'start'];
    const at = (figure: keyof typeof places): Point => ({ x: places[figure], y: PATH_Y });
    const lanterns = Object.values(places).map((x, index) =>
      shine({ x: x + 10, y: PATH_Y + 13 }, 1.9 + flickerAt(ticks, index), night.shadeAt),
    );
    night.paint(small, [{ camera: CAMERA, lanterns, ambient: LIGHT.moon }], ticks);
    drawSprite(small, castle, SKY, 0, 0);
    // It falls behind the three, so that it never hides a face.
    if (winner) paintConfetti(small, confetti, ticks, ZOOM);
    small.save();
    small.translate(-CAMERA.x, -CAMERA.y);
    paintGranny(small, at('granny'), winner === 'kitty' ? 'glad' : grannyFrameAt(ticks));
    for (const side of ['bear', 'kitty'] as const) {
      const mood = winner ? (winner === side ? 'glad' : 'hurt') : restingMood(ticks, side);
      const stride = winner ? 0 : strideAt(ticks * (side === 'kitty' ? 0.8 : 0.6));
      paintRunner(
        small,
        side,
        at(side),
        { heading: winner ? 'down' : 'right', mood, stride },
        winner === side ? hopAt(ticks) : 0,
      );
    }
    if (winner) drawSprite(small, prizes[winner], FIGURE, PRIZE_X, PATH_Y - 1);
    if (winner === 'kitty')
      paintSign(small, 'heart', { x: places.kitty + 8, y: PATH_Y - 22 - hopAt(ticks / 2) / 2 });
    small.restore();
    context.drawImage(small.canvas, 0, 0, SCENE.width, SCENE.height);
  };
}
