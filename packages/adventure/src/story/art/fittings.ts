// What stands in a world, or is let into its floor.
// The grids are in the stock looks' inks, which the two palettes name.
import type { Rectangle } from '@pocket-arcade/core';
import { outlined, readSprite, type Sprite } from '@pocket-arcade/stage';
import { grounded, inked, layered, oval, plain, shaded } from '../../art/sprites.ts';
import { FIGURE, INK, WOOD } from '../../palette.ts';

const CHEST = `
  ..lyooooooly..
  .olyooooooyYn.
  onyYnnnnnnyYnm
  nnyYnnnnnnyYmm
  nnyYnnllnnyYmm
  yyyyyylyyyyYYY
  mmYYmmykYmYYmm
  onyYnnykYnyYnm
  nnyYnnYYYnyYnm
  nnyYmmmmmmyYmm
  yyyYYYYYYYYYYY`;

/** As wide as its cell, so that several make one. */
const GATE = `
  .k...k....k...k.
  kuk.kyk..kyk.kuk
  kuk.kuk..kuk.ktk
  kukkkukkkkukkktk
  uuuuuuuuuutttttt
  ssssssssssssssss
  kukkktkkkktkkksk
  kuk.kuk..kuk.ktk
  kuk.kukkkkuk.ktk
  kuk.kuklykuk.ktk
  kukkkklyyYkkkktk
  uuuuutykkYtttttt
  ssssssyykYssssss
  kukkkkYYYYkkkksk
  kuk.ktkkkktk.ktk
  ktkzktkzzktkzksk
  ktkzkskzzkskzksk
  zkzzzkzzzzkzzzkz`;

/** It fills its cell, so that several make a bridge. */
const PLANKS = `
  mmmmmmmmmmmmmmmm
  ooooooooooooooon
  omoooonnnooooomn
  nnnnnnnnnnnnnnnm
  mmmmmmmmmmmmmmmm
  ooooooonoooooooo
  ooonnomnomoooooo
  nnnnnnnmnnnnnnnn
  mmmmmmmmmmmmmmmm
  ooooooooooooooon
  omooooooonnnoomn
  nnnnnnnnnnnnnnnm
  mmmmmmmmmmmmmmmm
  ooooooonoooooooo
  oooooomnomoonnoo
  nnnnnnnmnnnnnnnn`;

const LEVER = `
  .Pr.........
  PwrR........
  rrrR........
  .RRo........
  ...on.......
  ....on......
  ....uont....
  ...uukkts...
  ..uutyYtss..
  .uuuuuuttts.
  .tttttsssss.`;

const PLATE = `
  ................
  ................
  ..kkkkkkkkkkkk..
  .kssssssssssssk.
  .ksuuuuuuuuutsk.
  .ksuttttttttssk.
  .ksutttlytttssk.
  .ksuttlttYttssk.
  .ksuttyttYttssk.
  .ksutttYYtttssk.
  .ksuttttttttssk.
  .kstssssssssssk.
  .kDDDDDDDDDDDDk.
  ..kkkkkkkkkkkkz.
  ...zzzzzzzzzzzz.
  ................`;

const DOORWAY = `
  .....ulyt.....
  ...uuuyYtts...
  ..uutsYYstts..
  .uuskkkkkksts.
  .tskkkkkkkkss.
  uukkkkkkkkkkts
  utkkkkkkkkkkts
  sskkkkkkkkkkss
  uukkkkkkkkkkts
  utkkkDDDDkkkts
  utkDDDDDDDDkts
  sskDDDDDDDDkss
  uukDDVVVVDDkts
  utkVVVVVVVVkts
  utkVVnnnnVVkts
  ttnnnoooonnnss
  uuuuuuuuuuttts`;

const STAIRS = `
  uuuuuuuuuuuuut
  ukkkkkkkkkkkks
  uwuskkkkkkkkks
  uwuskkkkkkkkks
  uwusutskkkkkks
  uwusutskkkkkks
  uwusutstsDkkks
  uwusutstsDkkks
  uwusutstsDsDks
  uwusutstsDsDks
  uwusutstsDsDks
  uutstssssDDDks
  ukkkkkkkkkkkks
  ttttttttttttss`;

const TRESTLE = `
  .ooooooooooooooooooooooooon.
  .nnnnnnnnnnrnnbnnynnnnnnnnm.
  ......on.....mm.....on......
  .....on......mm......on.....
  .....oooooooooooooooonn.....
  ....on.......mm.......on....
  ....on................on....
  ...on..................on...`;
const CLAMP = `
  .on.
  oonn`;

/** Where the easel's canvas is in its picture, from the top left. */
export const EASEL_CANVAS: Rectangle = { x: 3, y: 4, width: 24, height: 16 };

function easel(): Sprite {
  const { x, y, width, height } = EASEL_CANVAS;
  const board = shaded(width + 2, height + 1, (across, down) =>
    across > width ? WOOD.mid : across === 0 || down === 0 ? FIGURE.offWhite : INK.white,
  );
  const whole = layered(
    width + 4,
    y + height + 7,
    [CLAMP, width / 2, 0],
    [board, x - 2, y - 2],
    [TRESTLE, 0, y + height - 1],
  );
  return layered(
    width + 6,
    y + height + 11,
    [oval(width + 4, 6, INK.shadow), 2, y + height + 5],
    [outlined(whole), 0, 0],
  );
}

type Fitting = 'chest' | 'gate' | 'planks' | 'lever' | 'plate' | 'doorway' | 'stairs' | 'easel';

export const FITTINGS: Record<Fitting, () => Sprite[]> = {
  chest: () => [grounded(readSprite(CHEST))],
  gate: () => [plain(GATE)],
  planks: () => [plain(PLANKS)],
  lever: () => [grounded(readSprite(LEVER), 14)],
  plate: () => [plain(PLATE)],
  doorway: () => [inked(DOORWAY)],
  stairs: () => [inked(STAIRS)],
  easel: () => [easel()],
};
