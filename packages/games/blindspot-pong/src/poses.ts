import type { Player } from '@pocket-arcade/core/blindspot-pong';
import type { Context } from '@pocket-arcade/stage';
import type { Cast, Pose } from '@pocket-arcade/tooling/cast';
import { paintAfterimage } from './art/afterimage.ts';
import { paintEyeball, paintLashes, type Look } from './art/eye.ts';
import { paintEyelid } from './art/eyelid.ts';
import { CAPITALS } from './art/glyphs.ts';
import { paintFlake } from './art/ice.ts';
import { paintLettering } from './art/lettering.ts';
import { paintLivery, paintTarget, squash } from './art/markings.ts';
import { paintBall, paintPaddle } from './art/pieces.ts';
import { paintRipple } from './art/ripple.ts';
import { ORIGIN } from './art/strokes.ts';
import { paintGreatEye } from './ending/great-eye.ts';
import { paintBlades } from './owner/lenses.ts';
import { THEME, negative, type Inks } from './palette.ts';
import { paintKnob } from './scene/grips.ts';

const AROUND_THE_EYE = { x: -205, y: -145, width: 410, height: 290 };
const AHEAD: Look = { x: 0, y: 0, shut: 0, smile: 0, pupilRadius: 52 };
const PLAYER: Player = { y: 0, points: 0, returns: 0, charged: false, frozenTicks: 0 };
const TRAIL = Array.from({ length: 18 }, (_, age) => ({ x: -6 * age, y: 3 * age }));

/** The view rounds the ends of every stroke before it draws. */
function pose(name: string, paint: (context: Context) => void): Pose {
  return {
    name,
    paint(context) {
      context.lineCap = context.lineJoin = 'round';
      paint(context);
    },
  };
}

function eye(name: string, look: Partial<Look>, inks: Inks = THEME): Pose {
  function paint(context: Context): void {
    paintLashes(context, inks, { ...AHEAD, ...look });
    paintEyeball(context, THEME, { ...AHEAD, ...look });
  }
  return { ...pose(name, paint), area: AROUND_THE_EYE };
}

function greatEye(name: string, isLost: boolean): Pose {
  return {
    ...pose(name, (context) => paintGreatEye(context, THEME, { width: 322, isLost, spin: 0 })),
    area: { x: -380, y: -240, width: 760, height: 480 },
  };
}

function paddle(name: string, player: Partial<Player>, recoil = 0): Pose {
  return pose(name, (context) => {
    squash(context, recoil);
    paintPaddle(context, THEME);
    paintLivery(context, THEME, 'left', { ...PLAYER, ...player });
  });
}

export const CAST: Cast = {
  theme: THEME,
  zoom: 1.5,
  groups: [
    {
      name: 'The eye',
      zoom: 0.6,
      poses: [
        eye('ahead', {}),
        eye('up and left', { x: -58, y: -16 }),
        eye('down and right', { x: 58, y: 16 }),
        eye('in a long rally', { pupilRadius: 34 }),
        eye('closing', { shut: 0.4 }),
        eye('shut', { shut: 1 }),
        eye('smiling', { smile: 0.5 }),
        eye('winking', { smile: 1 }),
      ],
    },
    {
      name: 'In negative',
      zoom: 0.6,
      ground: THEME.ink,
      poses: [eye('in the band', {}, negative(THEME)), eye('shut in the band', { shut: 1 }, negative(THEME))],
    },
    {
      name: 'The ending',
      zoom: 0.4,
      poses: [greatEye('dazzled', false), greatEye('hooded', true)],
    },
    {
      name: 'A paddle',
      poses: [
        paddle('at rest', {}),
        paddle('recoiling', {}, 1),
        paddle('charged', { charged: true }),
        paddle('frozen', { frozenTicks: 1 }),
      ],
    },
    {
      name: 'Pieces',
      poses: [
        pose('ball', (context) => paintBall(context, THEME, TRAIL)),
        pose('ball in a match', (context) => paintTarget(context, THEME, TRAIL)),
        pose('eyelid', (context) => paintEyelid(context, THEME, 60, 44)),
        pose('afterimage', (context) => paintAfterimage(context, THEME, [null, ...TRAIL])),
        pose('flake', (context) => paintFlake(context, THEME, ORIGIN, 1.15, 0)),
        {
          ...pose('grip', (context) => paintKnob(context, THEME, 36)),
          area: { x: -60, y: -80, width: 120, height: 160 },
        },
        pose('open iris', (context) => paintBlades(context, THEME, 42, 7)),
        pose('ripple', (context) => paintRipple(context, THEME, ORIGIN, 30, 0.2)),
      ],
    },
    {
      name: 'Lettering',
      poses: [
        pose('every glyph', (context) =>
          paintLettering(context, THEME, Object.keys(CAPITALS).join(''), ORIGIN, 2.2),
        ),
      ],
    },
  ],
};
