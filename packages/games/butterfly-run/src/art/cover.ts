import { blankSprite, fillSprite, grain, shade, stampSprite, type Sprite } from '@pocket-arcade/stage';
import { INK } from '../palette.ts';
import { makeButterfly, makeGlow } from './butterfly.ts';
import { makeCloseUp, makeEyes, makePonytail } from './close-up.ts';
import { makeFields, makeMountains, paintFlower, petalsOf } from './country.ts';
import { SCENE } from './frame.ts';
import { block } from './loop.ts';
import { paintGrass } from './outdoors.ts';
import { BREEZES } from './portrait.ts';
import { makeNightSky } from './sky.ts';

export type Cover = Record<'sky' | 'land' | 'towers' | 'glow' | 'girl', Sprite> &
  Record<'ponytail' | 'butterfly', Sprite[]> & { eyes: Record<'open' | 'shut', Sprite> };

function makeLand(): Sprite {
  const land = blankSprite(SCENE.width, SCENE.height);
  stampSprite(land, makeMountains().sprite, -290, 122);
  stampSprite(land, makeFields().sprite, -250, 146);
  paintGrass(land, 196);
  for (let x = 164; x < SCENE.width; x += 6) {
    const nearness = grain(x, 2);
    paintFlower(land, x, Math.round(196 + 14 * nearness), 2 + 2.4 * nearness, petalsOf(x >> 2));
  }
  return land;
}

/** They dwindle towards the country. */
function makeTowers(): Sprite {
  const towers = blankSprite(170, SCENE.height);
  for (const [walls, width, drop] of [
    [INK.far, 15, 0],
    [INK.middle, 22, 30],
  ] as const) {
    for (let left = -4; left < 146; left += width + 1) {
      const top = Math.round(62 + drop + left * 0.5 + 26 * grain(left, drop));
      fillSprite(towers, [left, top, width, SCENE.height], (x, y) => {
        if (x === left + width - 1 || y === top) return shade(walls, 1);
        const isLit =
          (x - left) % 4 > 1 && y % 6 < 2 && grain((x - left) >> 2, left + Math.floor(y / 6)) < 0.4;
        return isLit ? shade(INK.window, drop && grain(left, y >> 1)) : shade(walls, 0.3);
      });
      block(towers, [left + 5, top - 7, 1, 7], shade(walls, 0.3));
    }
  }
  return towers;
}

export function makeCover(): Cover {
  return {
    sky: makeNightSky(168),
    land: makeLand(),
    towers: makeTowers(),
    glow: makeGlow(68),
    girl: makeCloseUp(),
    ponytail: BREEZES.map(makePonytail),
    butterfly: makeButterfly(37, 0.12),
    eyes: { open: makeEyes('open'), shut: makeEyes('shut') },
  };
}
