import type { Rectangle } from '@pocket-arcade/core';
import type { Drawing, Pen } from '@pocket-arcade/stage';
import { PAPER, type Season } from '../palette.ts';
import { LEAF, cut, disc, glue, scrap, tear } from './paper.ts';

export const GLASS: Rectangle = { x: 176, y: 120, width: 488, height: 320 };

const PANES = 'M180 436V250Q180 124 320 124H520Q660 124 660 250V436z';
const SKY_RINGS = [480, 270, 170, 94, 40];
const CLOUD = 'M0 0Q4-18 26-15Q40-42 68-20Q96-24 104 0z';
const HILLS = [
  'M170 340Q280 290 400 346Q540 290 670 326V450H170z',
  'M170 372Q300 400 430 376Q560 352 670 380V450H170z',
  'M170 396Q280 380 400 414Q540 430 670 404V450H170z',
];
const TREE =
  // Up the trunk
  'M218 424Q234 360 226 310' +
  // The boughs, from left to right
  'L186 262L230 292L226 200L242 274L276 196L254 270L330 230L282 262L322 280L272 268L246 304' +
  // Down the trunk
  'Q246 380 260 424z';

function paintCollege(pen: Pen, stone: string, roof: string): void {
  glue(pen, stone, 'M492 390V338H544V288H576V338H628V390z', 2);
  glue(pen, roof, 'M538 290L560 250L582 290zM485 340L497 322H544V340zM576 322H623L635 340H576z', 2);
  pen.oval(PAPER.gold, 560, 308, 10);
  pen.line(PAPER.ink, 1.6, 'M560 301V308H566');
  for (let x = 501; x < 620; x += 18) pen.box(PAPER.gold, x, 348, 9, 14, [5, 5, 0, 0]);
}

/** Rings of close tones, so that what falls stands out. */
export function skyLayers({ sky, cloud }: Season): Drawing[] {
  return [
    ...sky.map(
      (colour, ring): Drawing =>
        (pen) =>
          tear(pen, colour, disc(500, 206, SKY_RINGS[ring] ?? 0), 2, 0.2),
    ),
    (pen) => {
      pen.at({ x: 506, y: 246 }, () => tear(pen, cloud, CLOUD, 2));
      pen.at({ x: 420, y: 180, scale: 0.7, stretch: -1 }, () => tear(pen, cloud, CLOUD, 2));
    },
  ];
}

export function outsideLayers(season: Season): Drawing[] {
  const { shade, hills, leaves, weather } = season;
  return [
    ...skyLayers(season),
    (pen) => {
      for (const [layer, colour] of hills.entries()) {
        tear(pen, colour, HILLS[layer] ?? '', -2, 0.6);
        if (layer > 0) continue;
        paintCollege(pen, shade, weather === 'snow' ? hills[2] : shade);
        for (const x of [312, 338, 446, 470, 646])
          pen.at({ x, y: 392, scale: 1 + 0.2 * Math.sin(x) }, () =>
            glue(pen, shade, 'M-15 0L-6-22H-12L0-52L12-22H6L15 0z', 2),
          );
      }
    },
    (pen) => {
      glue(pen, PAPER.bark, TREE);
      for (const [layer, colour] of leaves.entries())
        for (let leaf = 0; leaf < 90 - 32 * layer; leaf++) {
          const [angle, reach] = [2.4 * leaf + layer, (7.5 + 2 * layer) * Math.sqrt(leaf)];
          const place = {
            x: 240 + reach * Math.cos(angle),
            y: 220 - 6 * layer + 0.8 * reach * Math.sin(angle),
          };
          pen.at({ ...place, angle: angle + Math.sin(leaf), scale: 1.8 - 0.3 * layer }, () =>
            cut(pen, colour, LEAF, 0.7),
          );
        }
    },
  ];
}

/** The wall is painted over it, so it needs no clip. */
export function paintWeather(pen: Pen, { weather, leaves }: Season, time: number): void {
  if (weather === 'none') return;
  const count = weather === 'leaves' ? 9 : 36;
  const speed = weather === 'rain' ? 4 : 0.45;
  for (let index = 0; index < count; index++) {
    const sway = Math.sin(time / 40 + index);
    const x = GLASS.x + ((index * 197) % GLASS.width);
    const y = GLASS.y + ((index * index * 37 + time * speed * (1 + (index % 3) / 4)) % GLASS.height);
    if (weather === 'rain') pen.line(PAPER.sky, 1.2, `M${x} ${y}l-3 15`);
    else if (weather === 'snow') pen.oval(PAPER.mist, x + 6 * sway, y, 1.5 + (index % 2));
    else
      pen.at({ x: x + 12 * sway, y, angle: sway, scale: 0.7 }, () =>
        pen.fill(leaves[index % 3] ?? PAPER.gold, LEAF),
      );
  }
}

/** Cuts the window out of the wall that has been painted, and frames it. */
export function paintFrame(pen: Pen): void {
  pen.within(PANES, () => pen.context.clearRect(GLASS.x, GLASS.y, GLASS.width, GLASS.height));
  glue(pen, PAPER.wood, `M676 440V250Q676 108 520 108H320Q164 108 164 250V440z${PANES}`, 7);
  pen.line(PAPER.oat, 5, PANES);
  glue(pen, PAPER.oat, scrap(146, 432, 548, 14), 6);
}
