import { createRandom } from '@pocket-arcade/core';
import { FIELD } from '@pocket-arcade/core/bubbles';
import { drawn, type Cast, type Pose } from '@pocket-arcade/tooling/cast';
import { paintBubble, paintGreenBubble } from './art/bubble.ts';
import * as corals from './art/corals.ts';
import { octopus, paintMinnow, paintWhale } from './art/creatures.ts';
import { LURE, paintFish, paintPool, type Fish } from './art/fish.ts';
import { ALPHABET, NAME } from './art/lettering.ts';
import { seaLayers } from './art/sea.ts';
import { paintDish, paintLid, paintPearl } from './art/shell.ts';
import { WON } from './ending/lettering.ts';
import { paintClam, paintShutClam } from './owner/clam.ts';
import { paintRibbon } from './owner/ribbon.ts';
import { ASLEEP, BLOCKS, DAWN, DAY, INKS, NIGHT, THEME, touchedInk } from './palette.ts';
import { RESIDENTS } from './scene/reef.ts';

/** A function's own name is lost when the catalog is minified. */
const NAMES = new Map<unknown, string>(
  Object.entries({ ...corals, octopus }).map(([name, draw]) => [draw, name]),
);
/** One of each species in each of its colourings. */
const KINDS = new Map(
  RESIDENTS.map((each) => [`${each.blocks} ${NAMES.get(each.species) ?? 'resident'}`, each]),
);

function fish(name: string, changes: Partial<Fish>): Pose {
  return drawn(name, (pen) =>
    paintFish(pen, { square: false, stroke: 0, beaming: false, lure: LURE, ...changes }),
  );
}

function reef(awake: boolean): Pose[] {
  return Array.from(KINDS, ([name, { species, blocks, x }]) =>
    drawn(name, (pen) => species(pen, (awake ? BLOCKS : ASLEEP)[blocks], createRandom(x), awake)),
  );
}

export const CAST: Cast = {
  theme: THEME,
  zoom: 2,
  ground: NIGHT.bands[1],
  groups: [
    {
      name: 'The fish',
      zoom: 3,
      poses: [
        fish('round', {}),
        fish('swimming', { stroke: Math.PI / 2 }),
        fish('beaming', { beaming: true }),
        fish('square', { square: true }),
        fish('square, beaming', { square: true, beaming: true }),
      ],
    },
    { name: 'The reef, asleep', poses: reef(false) },
    { name: 'The reef, awake', ground: DAWN.bands[2], poses: reef(true) },
    {
      name: 'The whale',
      poses: [
        drawn('asleep', (pen) => paintWhale(pen, false, 0)),
        drawn('awake', (pen) => paintWhale(pen, true, 0)),
      ],
    },
    {
      name: 'Shells',
      poses: [
        drawn('scallop', (pen) => {
          paintLid(pen, BLOCKS.red);
          paintDish(pen, BLOCKS.red);
        }),
        drawn('pearl', (pen) => paintPearl(pen, 20)),
        drawn('clam, shut', paintShutClam),
        drawn('clam, open', (pen) => paintClam(pen, () => {})),
        drawn('ribbon', (pen) => paintRibbon(pen, BLOCKS.pale, 90, 22)),
      ],
    },
    {
      name: 'Small things',
      zoom: 4,
      poses: [
        drawn('bubble', (pen) => paintBubble(pen)),
        drawn('touched bubble', (pen) => paintGreenBubble(pen, touchedInk(THEME))),
        drawn('minnow', (pen) => paintMinnow(pen, INKS.coral)),
        drawn("lantern's light", (pen) => paintPool(pen, LURE, 12)),
      ],
    },
    {
      name: 'The sea',
      zoom: 0.7,
      poses: Object.entries({ night: NIGHT, dawn: DAWN, day: DAY }).map(([name, water]) =>
        drawn(name, (pen) => seaLayers(water, FIELD).forEach((layer) => layer(pen)), {
          x: 0,
          y: 0,
          ...FIELD,
        }),
      ),
    },
    {
      name: 'Lettering',
      zoom: 1.2,
      poses: [
        ...Object.entries({ name: NAME, won: WON }).map(([name, path]) =>
          drawn(name, (pen) => pen.line(INKS.cream, 3.6, path)),
        ),
        drawn('alphabet', (pen) => {
          pen.context.scale(1.2, 1.2);
          for (const [width, path] of Object.values(ALPHABET.glyphs)) {
            pen.line(INKS.cream, 2.2, path);
            pen.context.translate(width, 0);
          }
        }),
      ],
    },
  ],
};
