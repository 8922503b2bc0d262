import { drawn, type Cast, type Pose } from '@pocket-arcade/tooling/cast';
import { FEATURES, MOODS, paintBlock, type BlockLook } from './art/block.ts';
import { ALPHABET, paintText } from './art/letters.ts';
import { STAR, paintPull, paintRing, paintStarBall } from './art/pieces.ts';
import { paintPodium, paintSeal, type SealLook } from './art/seal.ts';
import { paintMarquee, paintRibbon } from './art/signs.ts';
import { paintBalloon, paintGondola, paintHull, paintWheelFrame } from './owner/rides.ts';
import { GOLD, NAVY, PINK, RED, THEME, TIERS } from './palette.ts';

const AROUND_A_BLOCK = { x: -32, y: -32, width: 64, height: 64 };

function seal(name: string, look: Partial<SealLook>): Pose {
  return drawn(name, (pen) => paintSeal(pen, { mood: 'awake', gaze: -2.2, nod: 0, flap: 0, ...look }));
}

function block(name: string, look: Partial<BlockLook>): Pose {
  return drawn(
    name,
    (pen) => paintBlock(pen, { mood: 'awake', gaze: Math.PI / 2, strength: 50, who: 0, ...look }),
    AROUND_A_BLOCK,
  );
}

export const CAST: Cast = {
  theme: THEME,
  zoom: 1.5,
  groups: [
    {
      name: 'The seal',
      zoom: 1.4,
      poses: [
        ...MOODS.map((mood) => seal(mood, { mood })),
        seal('flippers up', { flap: 1, nod: 0.16 }),
        seal('flippers down', { flap: -1, nod: -0.16 }),
      ],
    },
    { name: "A block's moods", poses: MOODS.map((mood) => block(mood, { mood })) },
    { name: "A block's faces", poses: FEATURES.map((_, who) => block(`face ${who}`, { who, strength: 30 })) },
    {
      name: "A block's strengths",
      poses: TIERS.map((_, tier) => {
        const strength = (TIERS[tier - 1]?.upTo ?? 0) + 1;
        return block(`from ${strength}`, { strength, label: String(strength), who: tier });
      }),
    },
    {
      name: 'Props',
      poses: [
        drawn('ring', (pen) => paintRing(pen, THEME)),
        drawn('podium', paintPodium),
        drawn('ball', (pen) => paintStarBall(pen, 0)),
        drawn('star', (pen) => pen.fill(GOLD, STAR)),
        drawn('glove', (pen) => paintPull(pen, THEME, { from: { x: 0, y: 0 }, to: { x: 30, y: 30 } })),
      ],
    },
    {
      name: 'The fair',
      zoom: 0.8,
      poses: [
        drawn('marquee', (pen) => paintMarquee(pen, { x: 0, y: 0, width: 214, height: 154 }, 0)),
        drawn('ribbon', (pen) => paintRibbon(pen, { x: 0, y: 0, width: 160, height: 40 }, NAVY)),
        drawn('wheel', (pen) => paintWheelFrame(pen, 0, 200)),
        drawn('gondola', (pen) => paintGondola(pen, RED)),
        drawn('balloon', (pen) => paintBalloon(pen, PINK)),
        drawn('hull', (pen) => paintHull(pen, 160)),
      ],
    },
    {
      name: 'Lettering',
      poses: [
        drawn('every glyph', (pen) =>
          paintText(pen, THEME.ink, Object.keys(ALPHABET.glyphs).join(''), 0, 0, 11, Infinity),
        ),
      ],
    },
  ],
};
