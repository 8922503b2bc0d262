import { FIELD, LAYERS, PADDLE, UFOS, ZONES, type UfoKind } from '@pocket-arcade/core/space-breakout';
import { drawn, type Cast, type Pose } from '@pocket-arcade/tooling/cast';
import { paintCat, paintCraft, paintHero, type Craft, type Mood } from './art/cat.ts';
import { paintCow } from './art/cow.ts';
import { ALPHABET } from './art/letters.ts';
import { paintBall, paintSpike, paintTrail } from './art/pieces.ts';
import { paintEarth, paintMoon, paintRingedPlanet, paintSputnik, paintSystem } from './art/space.ts';
import { PAINT_UFO, paintAlien, paintParachute, paintRustlersShip } from './art/ufos.ts';
import { paintAstronaut, paintBalloon, paintSatellite, paintTug } from './owner/art.ts';
import { CREAM, DEEP, MUSTARD, NAVY, THEME } from './palette.ts';
import { paintScenery } from './scene/scenery.ts';

const CALM: Mood = { time: 40, gaze: { x: 0, y: 0 } };
const FLYING: Craft = { ...CALM, width: PADDLE.width, thrust: 24, lean: 0, heading: 1, wincing: false };
const TRAIL = Array.from({ length: 18 }, (_, age) => ({ x: -5 * age, y: 3 * age }));
/** A zone is shown this far above its floor, where its scenery has come into view. */
const INTO_A_ZONE = 1.25;

function craft(name: string, changes: Partial<Craft>): Pose {
  return drawn(name, (pen) => paintCraft(pen, { ...FLYING, ...changes }));
}

/** A pose for each number of hits that it can still take. */
function ufo(kind: UfoKind): Pose[] {
  const { hits } = UFOS[kind];
  return Array.from({ length: hits }, (_, taken) =>
    drawn(taken ? `${kind}, hit ${taken}` : kind, (pen) => PAINT_UFO[kind](pen, CALM, hits - taken)),
  );
}

export const CAST: Cast = {
  theme: THEME,
  zoom: 1.4,
  ground: DEEP,
  groups: [
    {
      name: 'The pilot',
      zoom: 0.7,
      poses: [
        drawn('calm', (pen) => paintCat(pen, CALM)),
        drawn('watching', (pen) => paintCat(pen, { ...CALM, gaze: { x: 0.7, y: -0.7 } })),
        drawn('wincing', (pen) => paintCat(pen, CALM, true)),
        drawn('waving', (pen) => paintHero(pen, CALM)),
      ],
    },
    {
      name: 'The craft',
      poses: [
        craft('climbing', {}),
        craft('boosting', { thrust: 46 }),
        craft('leaning left', { lean: -1, heading: -1 }),
        craft('leaning right', { lean: 1 }),
        craft('after a miss', { thrust: 0, wincing: true }),
      ],
    },
    { name: 'UFOs', poses: (Object.keys(PAINT_UFO) as UfoKind[]).flatMap(ufo) },
    {
      name: 'Passengers',
      poses: [
        drawn('cow', (pen) => paintCow(pen, 0)),
        drawn('alien', (pen) => paintAlien(pen, CALM)),
        drawn('empty rustler', (pen) => paintRustlersShip(pen, CALM)),
        drawn('parachute', paintParachute),
      ],
    },
    {
      name: 'Pieces',
      poses: [
        drawn('ball', (pen) => {
          paintTrail(pen, TRAIL, MUSTARD);
          paintBall(pen, MUSTARD);
        }),
        drawn('spike', paintSpike),
      ],
    },
    {
      name: 'The owner',
      poses: [
        drawn('astronaut', (pen) => paintAstronaut(pen, 0, () => pen.box(MUSTARD, -40, -40, 80, 80))),
        drawn('tug', (pen) => paintTug(pen, 0, () => pen.box(MUSTARD, -40, -40, 80, 80))),
        drawn('balloon', (pen) => paintBalloon(pen, true)),
        drawn('satellite', (pen) => paintSatellite(pen, 0)),
      ],
    },
    {
      name: 'Worlds',
      zoom: 0.5,
      ground: NAVY,
      poses: [
        drawn('Earth', paintEarth),
        drawn('moon', paintMoon),
        drawn('ringed planet', paintRingedPlanet),
        drawn('system', (pen) => paintSystem(pen, 0)),
        drawn('sputnik', paintSputnik),
      ],
    },
    {
      name: 'The climb',
      zoom: 0.44,
      poses: ZONES.map((zone) =>
        drawn(
          zone,
          (pen) => paintScenery(pen, { altitude: INTO_A_ZONE * LAYERS[zone].altitude, speed: 1, time: 0 }),
          {
            x: 0,
            y: 0,
            width: FIELD.width,
            height: FIELD.height,
          },
        ),
      ),
    },
    {
      name: 'Lettering',
      poses: [
        drawn('every glyph', (pen) => {
          for (const [width, path] of Object.values(ALPHABET.glyphs)) {
            pen.fill(CREAM, path);
            pen.context.translate(width, 0);
          }
        }),
      ],
    },
  ],
};
