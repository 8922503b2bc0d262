// The endings' picture: one long table, and whoever is left to sit at it. The words cover its lower half.
import { SPECIES, type EndingName } from '@pocket-arcade/core';
import { SCENE } from '@pocket-arcade/core/mercy-quest';
import { drawSprite, fillSprite, isBlinking, outlined, type Context } from '@pocket-arcade/stage';
import { backdrop } from './art/backdrop.ts';
import { mourner } from './art/boss.ts';
import { creature, ghost } from './art/creatures.ts';
import { hero } from './art/hero.ts';
import { FLAMES, glow, tree } from './art/props.ts';
import { inked, layered, plain, remembered, symmetric, type Layer } from './art/sprites.ts';
import { bell, heart } from './art/things.ts';
import { DUSK, FIGURES, GHOSTS, drained } from './palette.ts';

interface Supper {
  /** For each chair: `c` a creature, `g` a ghost, `h` the hero, and `.` nobody. */
  chairs: string;
  drain: number;
  isNight: boolean;
}

const SUPPERS: Record<EndingName, Supper> = {
  mercy: { chairs: 'cccchcccc', drain: 0, isNight: false },
  regret: { chairs: 'cgc.h.cgc', drain: 0.45, isNight: false },
  silence: { chairs: '....h....', drain: 0.92, isNight: true },
  reckoning: { chairs: 'gggghgggg', drain: 0.75, isNight: true },
};

const HORIZON = 52;
const TABLE = { x: 35, y: 66, width: 186 };
const CHAIR_PIXELS = 20;
const CHAIR =
  'on......on onoooooonn onnnnnnnnn on..nn..nn on..nn..nn on..nn..nn onoooooonn on......nn on......nn';
const BOWL = '.uuuuu. uyylyyu wuuuuut .wuuut.';
const LOAF = '..ooooo.. .olololo. oolololon nooooooon';
const CROWN = '.....w .w...w .w.Yyl YyYyyr .YYYYY';

function chairX(place: number): number {
  return SCENE.width / 2 + (place - 4) * CHAIR_PIXELS;
}

const garden = remembered((isNight: boolean) => {
  const { width, height } = SCENE;
  const trees = [-10, 6, 226, 240].map((x, place): Layer => [tree(place, 'meadow'), x, 34 + 5 * (place % 3)]);
  const scene = layered(width, height, [backdrop(width, height, HORIZON, isNight), 0, 0], ...trees);
  // Two swags of bunting.
  fillSprite(scene, [0, 0, width, HORIZON], (x, y) => {
    const below = y - Math.round(3 + 13 * Math.abs(Math.sin((x * Math.PI) / 128)));
    if (isNight || below < 0) return false;
    return below === 0 ? 'k' : Math.abs((x % 10) - 4) < 3.5 - below / 2 && 'ry8f'[Math.floor(x / 10) % 4];
  });
  return scene;
});

const crown = remembered(() => outlined(symmetric(CROWN)));

const table = remembered(() => {
  const cloth = layered(TABLE.width, 22);
  fillSprite(cloth, [0, 0, TABLE.width, 22], (x, y) => {
    const fromEnd = Math.min(x, TABLE.width - 1 - x);
    if (y > 14) return fromEnd % 44 > 4 && fromEnd % 44 < 8 && y < 20 ? 'm' : y > 16 && 'z';
    if (fromEnd === 0 || y === 0 || y === 14) return 'k';
    return y < 10 ? 'w' : ((x >> 1) + (y >> 1)) % 2 ? 'r' : 'W';
  });
  return cloth;
});

export function paintSupper(context: Context, ending: EndingName, ticks: number): void {
  const { chairs, drain, isNight } = SUPPERS[ending];
  const [land, figures] = [drained(DUSK, drain), drained(FIGURES, drain)];
  const isMerry = ending === 'mercy';
  const beat = Math.floor(ticks / 20);
  drawSprite(context, garden(isNight), land, 0, 0);
  // The Mourner, whom the player never found, watches from afar.
  if (ending === 'silence') drawSprite(context, mourner('weeping', beat % 2), GHOSTS, 52, 14);
  for (const [place, sitter] of chairs.split('').entries()) {
    const x = chairX(place);
    const species = SPECIES[(place + (place > 4 ? 5 : 0)) % SPECIES.length] ?? 'slime';
    const isStirring = (beat + place) % 2 === 0;
    const glance = Math.sign(4 - place);
    drawSprite(context, inked(CHAIR), figures, x - 6, TABLE.y - 10);
    if (sitter === '.') continue;
    const sprite =
      sitter === 'h'
        ? hero('down', 0, !isMerry || isBlinking(ticks, 0) ? 'blink' : 'walk')
        : sitter === 'g'
          ? ghost(species, isStirring, glance)
          : creature(species, isMerry ? 'glad' : 'sad', isMerry && isStirring, isMerry ? glance : -glance, 0);
    const lift = sitter === 'g' ? 4 + 2 * Math.sin(ticks / 25 + place) : 0;
    drawSprite(
      context,
      sprite,
      sitter === 'g' ? GHOSTS : figures,
      x - sprite.width / 2,
      TABLE.y + 3 - sprite.height - lift,
    );
    if (isMerry && place % 3 === 1)
      drawSprite(context, heart(2), figures, x - 4, 36 + 2 * Math.sin(ticks / 18 + place));
  }
  drawSprite(context, table(), figures, TABLE.x, TABLE.y);
  for (let place = 0; place < chairs.length; place++)
    if (place !== 4) drawSprite(context, inked(BOWL), figures, chairX(place) - 4, TABLE.y + 2);
  drawSprite(context, ending === 'reckoning' ? crown() : inked(LOAF), figures, chairX(4) - 6, TABLE.y + 2);
  drawSprite(context, bell(isMerry ? (beat % 2) * 2 - 1 : 0), figures, 5, 62);
  if (!isNight) return;
  drawSprite(context, glow(46), DUSK, chairX(4.5) - 21, TABLE.y - 25);
  drawSprite(context, inked('ww wW wW wW'), figures, chairX(4.5), TABLE.y + 1);
  drawSprite(context, plain(FLAMES[Math.floor(ticks / 9) % 3] ?? ''), FIGURES, chairX(4.5) - 1, TABLE.y - 5);
}
