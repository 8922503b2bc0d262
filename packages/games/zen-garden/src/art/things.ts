import { isSeed, type Tool } from '@pocket-arcade/core/zen-garden';
import {
  blankSprite,
  fillSprite,
  grain,
  limb,
  outline,
  oval,
  rampOf,
  readSprite,
  shade,
  stand,
  type Sprite,
} from '@pocket-arcade/stage';
import { BLOSSOM, BLUE, GOLD, INK, LEAF, RED, SAND, STONE, VIOLET, WATER, WOOD } from '../palette.ts';
import { EMBLEMS } from './flowers.ts';

/** Where the middle of the soil is in a pot's sprite. */
export const POT_SOIL = { x: 18, y: 5 } as const;
const GLAZES = [
  rampOf(WATER),
  STONE.dark + STONE.mid + STONE.light + STONE.bright,
  WOOD.dark + WOOD.mid + WOOD.light + WOOD.bright,
  BLUE.dark.repeat(2) + BLUE.mid + BLUE.light,
  RED.dark.repeat(2) + RED.mid + RED.light,
  STONE.deep.repeat(2) + STONE.dark + STONE.mid,
];

export function makePot(planter: number): Sprite {
  const glaze = GLAZES[planter] ?? rampOf(STONE);
  const { x, y } = POT_SOIL;
  const body = blankSprite(42, 22);
  const taper = planter % 2 ? 0.045 : 0.025;
  for (let row = 9; row >= 0; row--) {
    oval(body, [x, y + row, 14 - taper * row * row, 3.6], (u, _, column) => {
      const drip = row < 3 + 3 * grain(column >> 1, planter) ? 0.2 : 0;
      return shade(glaze, row === 2 ? 0.1 : 0.42 - 0.45 * Math.abs(u + 0.4) + 0.16 + drip);
    });
  }
  oval(body, [x, y, 15.4, 4.6], (u, v) => shade(glaze, 0.8 - 0.25 * u + 0.05 * v));
  oval(body, [x, y, 12.6, 3.1], (_, v, column, row) =>
    v < -0.5 ? WOOD.dark : shade(WOOD.mid.repeat(2) + WOOD.light, grain(column, row)),
  );
  const pot = blankSprite(42, 22);
  oval(pot, [x + 4, y + 11, 17, 4.4], () => INK.shadow);
  stand(
    pot,
    outline(body, () => WOOD.deep),
    21,
    21,
  );
  return pot;
}

export function makeWetSoil(): Sprite {
  const soil = blankSprite(42, 22);
  oval(soil, [POT_SOIL.x, POT_SOIL.y, 12.6, 3.1], (_, __, x, y) => shade(WOOD.deep + WOOD.dark, grain(x, y)));
  return soil;
}

/** The spout is at `SPOUT` in either sprite. */
export const SPOUT = { x: 3, y: 11 } as const;

export function makeCan(tipped: boolean): Sprite {
  const can = blankSprite(34, 28);
  const angle = tipped ? 0.6 : 0;
  const at = (x: number, y: number): [number, number] => [
    SPOUT.x + x * Math.cos(angle) + y * Math.sin(angle),
    SPOUT.y - x * Math.sin(angle) + y * Math.cos(angle) + (tipped ? 1 : -2),
  ];
  limb(can, [...at(21, 2), ...at(33, 3), ...at(22, 12)], GOLD.dark + GOLD.mid, 1, 1);
  limb(can, [...at(11, 11), ...at(6, 8), ...at(1, 1)], RED.light + RED.bright, 1.7, 1);
  fillSprite(can, [0, 0, can.width, can.height], (column, row) => {
    const [aside, down] = [column - SPOUT.x, row - SPOUT.y - (tipped ? 1 : -2)];
    const x = aside * Math.cos(angle) - down * Math.sin(angle) - 16;
    const y = aside * Math.sin(angle) + down * Math.cos(angle);
    if (y < 0 || y > 14 || Math.abs(x) > 5.6 + y * 0.12) return false;
    if (y < 2) return y < 1 || Math.abs(x) > 4 ? GOLD.light : RED.dark;
    return shade(
      y > 10 && y < 12.5 ? rampOf(GOLD) : RED.mid.repeat(2) + RED.light + RED.bright,
      0.85 - Math.abs(x + 3) * 0.085,
    );
  });
  limb(can, [...at(-1, 2), ...at(0, 0), ...at(3, -1)], rampOf(GOLD), 1.4, 1.4);
  return outline(can, () => WOOD.deep);
}

const TROWEL = readSprite(`
  ......................
  ..................ss..
  .................ssrq.
  ................ssrqq.
  ...............ssrqq..
  ..............ssrqq...
  .............ssrqq....
  .............Prqq.....
  ............POON......
  .......Wn..nlN........
  ......Wnnnnl..........
  .....Wnnnml...........
  ....Wnnnmlml..........
  ...Wnnnmlmmll.........
  ...nnnmlmmllk.........
  ..Wnnmlmmllk..........
  ..nnmlmmllk...........
  .Wnmlmmllk............
  .nmmmllkk.............
  .mllkkk...............
  ......................`);

/** The dark and the light ink of each packet's bands. */
const BANDS = {
  iris: BLUE.dark + BLUE.mid,
  lotus: BLOSSOM.dark + BLOSSOM.mid,
  maple: RED.dark + RED.mid,
  chrysanthemum: GOLD.dark + GOLD.mid,
  wisteria: VIOLET.dark + VIOLET.mid,
  bamboo: LEAF.dark + LEAF.mid,
};

export function makeTool(tool: Tool): Sprite {
  if (!isSeed(tool)) return tool === 'can' ? makeCan(false) : outline(TROWEL, () => WOOD.deep);
  const packet = blankSprite(23, 27);
  fillSprite(packet, [1, 1, 21, 25], (x, y) => {
    if (y < 5 || y > 23) return (y > 1 || x % 2 === 1) && BANDS[tool].charAt(y === 4 || y === 25 ? 0 : 1);
    if (y === 21 && x > 6 && x < 16 && x % 3 !== 0) return SAND.dark;
    return x === 21 || y === 5 ? SAND.mid : SAND.bright;
  });
  stand(packet, EMBLEMS[tool], 11, 18);
  return outline(packet, () => WOOD.deep);
}

/** The straw mat that the can or the trowel lies on. It turns pink while that is chosen. */
export function makeMat(chosen: boolean): Sprite {
  const mat = blankSprite(38, 28);
  const inks = chosen ? BLOSSOM.dark + BLOSSOM.light + BLOSSOM.bright : LEAF.dark + SAND.light + SAND.bright;
  fillSprite(mat, [1, 1, 36, 26], (x, y) => inks[y < 3 || y > 24 ? 0 : x % 3 ? 2 : 1]);
  return outline(mat, () => (chosen ? INK.white : WOOD.deep));
}

export const POINTER_ARROW: Sprite = readSprite(
  `
    ooooooooooo
    oDCCCCCCBAo
    .oCBBBBBAo.
    ..oCBBBAo..
    ...oCBAo...
    ....oBo....
    .....o.....`,
);
export const THIRST: Sprite = readSprite(
  `
    ...o...
    ..o}o..
    ..o}o..
    .o}}{o.
    o}W}{{o
    o}}}{{o
    o{}{{{o
    .o{{{o.
    ..ooo..`,
);
export const TEA: Sprite = readSprite(`
  .........oooooo........................
  .......oossssrroo......................
  ......osroooooorqo.....................
  ......oro......oqo.....................
  ......oro..oo..oqo.....................
  ......oqooomlooopo.....................
  .oo...oolmmllkkkoo.....................
  omlo.olkjjjjjjjjjjo....................
  .olkoolmnmlllkkkjjo.....oooooooo.......
  .olkklmnmlllkkkkkjjo...oWdeeddcno......
  ..olklmmllPlkkPkkjjo...oWWWnnnmmo......
  ...okllllPOPkPONjjjo...oWW>n=nmmo......
  ....okkkkkOkkkNjjjo....oWWn=nnmmo......
  .oooookkkkkkjjjjjooooooooWnnnmmoooooo..
  oFFFFEooooooooooooEEFFFFEooooooEEFFFFo.
  oGGGGFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFo_
  .oEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEo__
  ..oooooooooooooooooooooooooooooooooo___`);
