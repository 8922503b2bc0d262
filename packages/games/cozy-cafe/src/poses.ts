import { startRun } from '@pocket-arcade/core';
import { STAMPS, TICKS, rules, type LatteArt, type State } from '@pocket-arcade/core/cozy-cafe';
import type { Pen } from '@pocket-arcade/stage';
import { drawn, type Cast, type Pose } from '@pocket-arcade/tooling/cast';
import { KEY_SIGNS, drawBoombox, drawBoomboxLife, drawKey } from './art/boombox.ts';
import { drawBlanket, drawCat } from './art/cat.ts';
import { DOODLES } from './art/chalk.ts';
import { drawDoor } from './art/door.ts';
import { WHOLE, type Easel } from './art/easel.ts';
import {
  LATTE_ART,
  drawBell,
  drawGrinder,
  drawJug,
  drawLatte,
  drawLatteFromAbove,
  drawMachine,
} from './art/machine.ts';
import { CANVAS, PAINTINGS, paintPurpleTree } from './art/paintings.ts';
import { drawBush, drawFern, drawMonstera, drawPothos } from './art/plants.ts';
import {
  drawBookcase,
  drawCakeStand,
  drawCandle,
  drawChair,
  drawCroissant,
  drawCup,
  drawJar,
  drawTeapot,
} from './art/props.ts';
import { growTree, treeLayers } from './art/tree.ts';
import { drawCard, drawStamp } from './ending/card.ts';
import { exhibitionOf } from './scene/exhibition.ts';
import { paintCover } from './owner/cover.ts';
import { COFFEE, DUSK, SEASONS, THEME, WALL, WOOD } from './palette.ts';
import { TEXT } from './text.ts';

const PICTURE = { x: 0, y: 0, ...CANVAS };
const { state: FIRST } = startRun(rules, { seed: 1 });

/** A pose of something that acts on the state. `lift` is 1 while it is in hand. */
function acting(name: string, draw: (easel: Easel) => void, changes: Partial<State> = {}, lift = 0): Pose {
  return drawn(name, (pen) =>
    draw({
      pen,
      state: { ...FIRST, ...changes },
      seconds: 0.6,
      reducedMotion: false,
      pixelsAUnit: 1,
      inviting: false,
      isBackdrop: false,
      t: (key) => String(Reflect.get(TEXT, key)),
      lift: () => lift,
      press: () => 0,
      still: (_name, _area, paint, onto = pen) => [paint].flat().forEach((layer) => layer(onto)),
      view: WHOLE,
      tall: false,
      font: THEME.font,
      owner: null,
      exhibition: exhibitionOf([], null),
      print: () => null,
      spot: () => {},
    }),
  );
}

function drawWholeBoombox(easel: Easel): void {
  drawBoombox(easel.pen);
  drawBoomboxLife(easel);
}

function drawWholeTree(pen: Pen, seed: number, growth: number): void {
  for (const layer of treeLayers(growTree(seed), growth, (onto, _name, _area, draw) => draw(onto)))
    layer(pen);
}

export const CAST: Cast = {
  theme: THEME,
  ground: WALL.top,
  groups: [
    {
      name: 'The cat',
      zoom: 1.4,
      ground: WOOD.shade,
      poses: [
        acting('asleep', drawCat),
        acting('one eye open', drawCat, {}, 1),
        acting('purring', drawCat, { purrTicks: TICKS.purr / 2 }),
        drawn('its blanket', drawBlanket),
      ],
    },
    {
      name: 'The counter',
      zoom: 0.6,
      poses: [
        drawn('grinder', drawGrinder),
        drawn('machine', drawMachine),
        drawn('jug', drawJug),
        drawn('bell', drawBell),
      ],
    },
    {
      name: 'The door',
      zoom: 0.9,
      poses: [
        acting('from the street', (easel) => drawDoor(easel, 'door')),
        acting('from the room', (easel) => drawDoor(easel, 'exit')),
        acting('ajar', (easel) => drawDoor(easel, 'exit'), {}, 1),
      ],
    },
    {
      name: 'A latte',
      zoom: 0.85,
      poses: [
        drawn('empty', (pen) => drawLatte(pen, 'heart', 0, 0)),
        drawn('brewed', (pen) => drawLatte(pen, 'heart', 1, 0)),
        drawn('poured', (pen) => drawLatte(pen, 'heart', 1, 1)),
        ...(Object.keys(LATTE_ART) as LatteArt[]).map((art) =>
          drawn(art, (pen) => drawLatteFromAbove(pen, art)),
        ),
      ],
    },
    {
      name: 'The boombox',
      zoom: 0.5,
      poses: [
        acting('silent', drawWholeBoombox, { boombox: { ...FIRST.boombox, playing: false } }),
        acting('playing', drawWholeBoombox, { boombox: { ...FIRST.boombox, playing: true } }),
        ...(Object.keys(KEY_SIGNS) as (keyof typeof KEY_SIGNS)[]).map((sign) =>
          drawn(sign, (pen) => drawKey(pen, sign)),
        ),
      ],
    },
    {
      name: 'Small things',
      zoom: 2,
      ground: WOOD.shade,
      poses: [
        drawn('cup', drawCup),
        drawn('jar', (pen) => drawJar(pen, COFFEE.base, 44)),
        drawn('teapot', drawTeapot),
        drawn('cake stand', drawCakeStand),
        drawn('croissant', drawCroissant),
        drawn('candle', (pen) => drawCandle(pen, 0)),
      ],
    },
    {
      name: 'Furniture and plants',
      poses: [
        drawn('bookcase', drawBookcase),
        drawn('chair', drawChair),
        drawn('monstera', drawMonstera),
        drawn('pothos', drawPothos),
        drawn('fern', drawFern),
        drawn('bush', (pen) => drawBush(pen, 0, 0, 40, 26, 7)),
      ],
    },
    {
      name: 'Chalk doodles',
      ground: WOOD.deep,
      poses: Object.entries(DOODLES).map(([dish, { colour, path }]) =>
        drawn(dish, (pen) => pen.line(colour, 4, path)),
      ),
    },
    {
      name: 'The stamp card',
      zoom: 0.7,
      poses: [
        acting('half full', ({ pen, t }) => drawCard(pen, t, STAMPS.slice(0, 3), Infinity)),
        ...STAMPS.map((stamp) => drawn(`${stamp} stamp`, (pen) => drawStamp(pen, stamp, 1))),
      ],
    },
    {
      name: 'Covers for works without a picture',
      zoom: 0.5,
      poses: ['Tide tables', 'Night bus', 'Dunes'].map((title) =>
        drawn(title, ({ context }) => paintCover(context, { title }, CANVAS, THEME), PICTURE),
      ),
    },
    {
      name: 'Paintings',
      zoom: 0.62,
      poses: [
        ...PAINTINGS.map((paint, index) => drawn(`picture ${index + 1}`, paint, PICTURE)),
        drawn('the secret frame', paintPurpleTree, PICTURE),
      ],
    },
    {
      name: 'The tree',
      zoom: 0.36,
      ground: DUSK.base,
      poses: [
        drawn('growing', (pen) => drawWholeTree(pen, 0, 0.5)),
        ...SEASONS.map((_, seed) => drawn(`season ${seed + 1}`, (pen) => drawWholeTree(pen, seed, 1))),
      ],
    },
  ],
};
