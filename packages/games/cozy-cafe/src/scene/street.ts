import { wrap } from '@pocket-arcade/core';
import { SHAPES, SPOTS } from '@pocket-arcade/core/cozy-cafe';
import { grain, type Drawing, type Pen } from '@pocket-arcade/stage';
import { drawDoor } from '../art/door.ts';
import { drawBush, drawLeaf, drawPot, drawVine } from '../art/plants.ts';
import { drawCup } from '../art/props.ts';
import { drawShopfront, drawUpperFloor } from '../art/shopfront.ts';
import { drawLights, drawRain, drawSkyline, drawSteam } from '../art/weather.ts';
import { across, band, repeat, seenBy, type Easel } from '../art/easel.ts';
import { AMBER, BERRY, CREAM, DUSK, LEAF, ROSE, SAGE, WOOD } from '../palette.ts';
import { owned } from '../parts.ts';

/** The masses of the tree's crown, from the back: where each is, and its radius. */
const CLUMPS = [
  [912, 246, 44],
  [950, 290, 46],
  [866, 280, 42],
  [930, 334, 40],
  [896, 300, 40],
  [852, 332, 34],
] as const;

function drawMoon(pen: Pen): void {
  pen.glow(DUSK.rain, 868, 76, 130, 0.4);
  pen.oval(CREAM.base, 868, 76, 28);
  pen.oval(CREAM.shade, 858, 68, 5);
  pen.oval(CREAM.shade, 878, 82, 3.5);
  const cloud = 'M0 0q2-16 22-14q8-22 34-14q14 2 18 14q22-8 30 6q18-2 22 8z';
  pen.faint(0.85, () => {
    pen.at({ x: 846, y: 110 }, () => pen.fill(DUSK.light, cloud));
    pen.at({ x: -20, y: 84, scale: 1.4 }, () => pen.fill(DUSK.base, cloud));
    pen.at({ x: 380, y: 70, scale: 1.2 }, () => pen.fill(DUSK.shade, cloud));
    pen.at({ x: 560, y: -70, scale: 1.9 }, () => pen.fill(DUSK.shade, cloud));
    pen.at({ x: 840, y: -140, scale: 1.4 }, () => pen.fill(DUSK.shade, cloud));
    pen.at({ x: 760, y: 46, scale: 0.7 }, () => pen.fill(DUSK.base, cloud));
  });
}

/** In an upright frame the moon stands over the roof. */
function drawSky(pen: Pen, tall: boolean): void {
  band(pen, pen.ramp(0, 440, [DUSK.deep, DUSK.base, DUSK.light, DUSK.haze]));
  pen.at(tall ? { x: -190, y: -136 } : { x: 0, y: 0 }, () => drawMoon(pen));
  drawSkyline(pen, DUSK.far, 510, 270, 3);
  drawSkyline(pen, DUSK.shade, 510, 190, 20);
}

function drawGround(pen: Pen): void {
  const { y, height } = seenBy(pen);
  band(pen, DUSK.base, 504, 544);
  across(pen, 68, (x, slab) => pen.line(DUSK.shade, 1.5, `M${x} 505l${(slab - 7) * 3} 36`));
  band(pen, DUSK.light, 538, 542);
  band(pen, DUSK.shade, 542, 551);
  band(pen, pen.ramp(551, 600, [DUSK.night, DUSK.deep]), 551);
  repeat(Math.min(24, (y + height - 556) / 11), (row) => {
    const near = 1 + row * 0.08;
    across(pen, 84 * near, (x, cobble) =>
      pen.faint(0.5, () =>
        pen.box(
          DUSK.shade,
          x + 50 * grain(cobble, row),
          556 + row * 11 * near,
          26 * near,
          7 * near,
          4 * near,
        ),
      ),
    );
  });
  pen.faint(0.42, () => {
    const spill = pen.ramp(504, 540, [AMBER.base, AMBER.deep]);
    pen.fill(spill, 'M236 505h330l14 36H196zM612 505h104l30 36H606z');
  });
}

function drawLampPost(pen: Pen): void {
  pen.glow(AMBER.base, 84, 238, 150, 0.6);
  pen.fill(DUSK.night, 'M68 528v-8l8-8 2-56 3-6V270h-8l-4-8h30l-4 8h-8v180l3 6 2 56 8 8v8z');
  pen.fill(AMBER.light, 'M71 262l-8-44h42l-8 44z');
  pen.oval(CREAM.light, 84, 242, 7, 11);
  pen.line(DUSK.night, 3, 'M71 262l-8-44h42l-8 44zM64 292h40');
  pen.fill(DUSK.night, 'M57 220q20-10 23-24l4-10 4 10q3 14 23 24z');
}

function drawBicycle(pen: Pen): void {
  for (const x of [-46, 46]) {
    pen.ring(DUSK.night, 5, x, -31, 29);
    repeat(6, (spoke) =>
      pen.at({ x, y: -31, angle: (spoke * Math.PI) / 6 }, () => pen.line(DUSK.rain, 0.6, 'M-26 0h52')),
    );
  }
  pen.line(BERRY.base, 4.5, 'M-46-31L-20-74-8-31zM-8-31Q14-44 31-76M46-31L28-88');
  pen.line(CREAM.shade, 3, 'M-78-40q8-28 42-24M28-88q-2-10-16-8M-20-74l-2-8');
  pen.fill(WOOD.deep, 'M-36-88h26q2 4-8 7h-14q-5-2-4-7');
  pen.oval(CREAM.shade, -8, -31, 6);
  drawBush(pen, 50, -94, 14, 8, 5);
  pen.fill(WOOD.pale, 'M33-90h34l-4 23H38z');
  pen.line(WOOD.base, 1.2, 'M36-82h28M38-74h24');
}

function drawSandwichBoard(pen: Pen): void {
  pen.line(WOOD.shade, 5, 'M22-84L38 0');
  pen.line(WOOD.light, 6, 'M-32 0l8-88h46L28 0');
  pen.fill(WOOD.deep, 'M-21-84h40l5 66h-51z');
  pen.line(WOOD.light, 5, 'M-29-16h55');
  pen.line(CREAM.base, 1.8, 'M-12-58h20q0 16-10 16t-10-16M8-55q9 1 0 8M-6-64q-3-4 0-8M2-64q-3-4 0-8');
  pen.line(ROSE.light, 1.8, 'M14-30h-30m6-5l-6 5 6 5');
}

function drawStreetTree(pen: Pen): void {
  pen.fill(DUSK.night, 'M890 522q8-70 2-130l-26-50 6-3 26 40 18-52 7 2-15 66q-2 70 8 127z');
  for (const [clump, [x, y, radius]] of CLUMPS.entries()) {
    pen.oval(DUSK.night, x, y, radius * 0.9, radius * 0.66);
    repeat(70, (leaf) => {
      const reach = Math.sqrt(1 - leaf / 70) * radius;
      const [across, down] = [reach * Math.cos(leaf * 2.4) * 0.9, reach * Math.sin(leaf * 2.4) * 0.66];
      const light = -(across * 0.6 + down) / radius + 0.5 * grain(leaf, clump);
      const colour = light > 0.55 ? LEAF.shade : light > -0.05 ? LEAF.deep : DUSK.night;
      drawLeaf(pen, colour, x + across, y + down, 0.85, leaf * 2.4 + Math.PI / 2);
    });
  }
}

const BUILDINGS: readonly Drawing[] = [
  (pen) => {
    for (const y of [455, 491]) band(pen, DUSK.night, y, y + 3);
    across(pen, 14, (x) => pen.fill(DUSK.night, `M${x} 506v-58l-2-2 3.5-7 3.5 7-2 2v58z`));
    drawGround(pen);
    drawUpperFloor(pen);
  },
  drawShopfront,
  (pen) => {
    pen.at(SPOTS.door, () => pen.line(CREAM.shade, 12, SHAPES.door));
    pen.box(DUSK.light, 594, 506, 140, 10, 3);
    pen.box(ROSE.deep, 618, 519, 96, 11, 4);
    drawStreetTree(pen);
    drawLampPost(pen);
    for (const [index, leaves] of [17, 24, 12, 6].entries())
      drawVine(pen, 770 - index * 11, 92 + (index % 2) * 4, leaves, [LEAF.deep, LEAF.shade]);
    pen.faint(0.4, () => {
      for (const [x, radius] of [
        [186, 84],
        [816, 46],
        [84, 26],
        [758, 26],
      ] as const)
        pen.oval(DUSK.night, x, 528, radius, 4);
    });
    pen.line(WOOD.deep, 4, 'M756 490v-50');
    drawBush(pen, 756, 428, 25, 27, 0);
    pen.at({ x: 756, y: 524 }, () => drawPot(pen, ROSE.shade, ROSE.deep));
    pen.at({ x: 184, y: 529 }, () => drawBicycle(pen));
    pen.at({ x: 816, y: 530 }, () => drawSandwichBoard(pen));
    pen.at({ x: 278, y: 242, scale: 1.15 }, () => drawCup(pen, SAGE.light));
  },
];

function drawPuddles({ pen, seconds, tall }: Easel): void {
  const rows = tall ? 15 : 7;
  for (const [x, width] of [
    [390, 300],
    [670, 110],
    [84, 50],
  ] as const) {
    repeat(rows, (row) => {
      const span = width * (0.45 + 0.55 * grain(row, x)) * (1 - (0.42 * row) / rows);
      const drift = 7 * Math.sin(seconds * 1.1 + row * 1.9);
      pen.faint(0.5 - (0.42 * row) / rows, () =>
        pen.box(AMBER.shade, x - span / 2 + drift, 555 + row * (tall ? 9 : 6.5), span, 3.2, 2),
      );
    });
  }
  repeat(14, (ripple) => {
    const time = seconds * 0.9 + grain(ripple, 0);
    const life = wrap(time, 1);
    const place = ripple + 20 * Math.floor(time);
    pen.faint(0.55 * (1 - life), () =>
      pen.ring(
        DUSK.rain,
        1.1,
        grain(place, 0) * 960,
        558 + grain(place, 5) * (tall ? 180 : 38),
        2 + 17 * life,
        0.5 + 3.5 * life,
      ),
    );
  });
}

export function paintStreet(easel: Easel): void {
  const { pen, t, view, owner } = easel;
  easel.still('street', view, [(baking) => drawSky(baking, easel.tall), ...BUILDINGS]);
  drawSteam(easel, 278, 218, 0.5);
  drawSteam(easel, 470, 420, 0.55);
  if (owner) owned.get()?.paintShopfront(easel, owner);
  else {
    pen.write(WOOD.deep, t('name'), 482, 226, 44, 330);
    pen.write(AMBER.light, t('name'), 480, 223, 44, 330);
  }
  drawDoor(easel, 'door');
  drawPuddles(easel);
  drawLights(easel, { x: Math.min(0, view.x), y: 150 }, { x: 190, y: 176 }, 24, 6);
  drawLights(easel, { x: 770, y: 176 }, { x: Math.max(960, view.x + view.width), y: 150 }, 24, 6);
  repeat(3, (swag) =>
    drawLights(easel, { x: 190 + swag * 193.3, y: 176 }, { x: 383.3 + swag * 193.3, y: 176 }, 12, 7),
  );
  drawRain(easel, view, 170);
}
