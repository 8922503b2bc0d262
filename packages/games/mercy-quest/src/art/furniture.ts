// What tells one room of the keep from another: books, crockery, the soup, barrels, candles and stained glass.
import { CELL } from '@pocket-arcade/core/mercy-quest';
import { grain, type Sprite } from '@pocket-arcade/stage';
import { scattered } from './props.ts';
import { grounded, layered, remembered, shaded, symmetric } from './sprites.ts';
import { has, wall } from './terrain.ts';

const SPINES = ['rR', '76', 'dc', 'Qp', 'yY', 'DC'];
const CROCKS = ['..... w666w wwwwv .vvu.', '.ono. .wyY. .yyY. .YYY.', '.www. w767v w676v .vvv.'];

/** Two shelves, of books or of crockery. */
export const shelves: (joins: number, variant: number, hasBooks: boolean) => Sprite = remembered(
  (joins, variant, hasBooks) => {
    const frame = shaded(CELL, CELL, (x, y) => {
      const fromEnd = Math.min(has(joins, -1, 0) ? CELL : x, has(joins, 1, 0) ? CELL : CELL - 1 - x);
      if (fromEnd === 0 || (y === 0 && !has(joins, 0, -1))) return 'k';
      if (y < 3 || y === 8 || y > 13 || fromEnd === 1) return y < 2 || y === 8 ? 'o' : y === 15 ? 'm' : 'n';
      const [shelf, down] = [y > 8 ? 1 : 0, (y - 3) % 6];
      const luck = grain((x >> 1) + 8 * variant, shelf);
      if (!hasBooks || luck < 0.1 || down < (luck * 20) % 2) return 'E';
      return SPINES[Math.floor(luck * 50) % SPINES.length]?.[x % 2];
    });
    const crocks = [0, 1, 2, 3].map(
      (place) =>
        !hasBooks &&
        ([CROCKS[(place + variant) % 3] ?? '', 2 + 6 * (place % 2), place > 1 ? 10 : 4] as const),
    );
    return layered(CELL, CELL, [frame, 0, 0], ...crocks);
  },
);

const GLASS = '...uv ..uk8 .uk7y uk7yl ukrky ukPk7 ukkk6 ukey7 ukdk6 ukdkr ukkkk vvvvv';

export const stainedGlass: (joins: number) => Sprite = remembered((joins) =>
  layered(CELL, CELL, [wall(joins, 3, 'ABCD'), 0, 0], [symmetric(GLASS), 3, 3]),
);

export const cauldron: () => Sprite = remembered(() => {
  const pot = symmetric(
    '...tuuuu .uuYYYYY uYyylyyy uYyyyyry .uuYyyyy ..tuuuuu .stttsss sttsssss ssssssss .sssssss ..sYssYs .smyYYyl',
  );
  return layered(22, 22, [grounded(pot), 0, 6], ['..v...... .v....v.. .v.....v. ..v....v. ......v..', 7, 1]);
});

export const barrel: () => Sprite = remembered(() =>
  grounded(symmetric('..oooo .oQQpQ oQQQpQ noQQpQ nnoooo tuuuuu nomoon nomoon nomoon tuuuuu nnmnon .mmnnn')),
);

export const candles: (variant: number) => Sprite = remembered((variant) =>
  scattered('.y.. yl.. .m.. .wQ. .wQ. .wQz wwQQ', variant),
);
