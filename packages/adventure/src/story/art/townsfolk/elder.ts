import { SKIN } from '../../../palette.ts';
import { UMBER } from '../../palette.ts';
import type { Build } from './build.ts';

/** Bent over a staff, and mostly beard. */
export const ELDER: Build = {
  heads: {
    down: `
      .....aaii.....
      ....aaiiii....
      ..waiiiiiiIu..
      .wwiiiiiiiIuu.
      .wuiwwiiwwIut.
      ..uiieiieiIt..
      ..wiieaaeiIu..
      ..wwwwIIwwwu..
      ...wwwwwwwu...
      ....wwwwwu....
      .....wwwu.....
      ......wu......`,
    up: `
      .....aaii.....
      ....aaiiii....
      ..w.aiiiiiIu..
      .wwiiiiiiiIuu.
      .wwwiiiiiIuut.
      ..wwwwwwwuut..
      ..uwwuwwuuut..
      ...uutuuttt...
      ...xxvvvvvV...
      ....xvvvvV....
      .....VVVV.....
      ..............`,
    side: `
      ......aaii....
      .....aaiiii...
      ...wwiiiiiii..
      ..wwwwiiiiii..
      ..wwwuiiiwww..
      ..uwuIiiiieii.
      ...uuwwiiieia.
      ....uwwwwwww..
      ......wwwuww..
      .......wwwwu..
      ........wwwu..
      ..........wu..`,
  },
  bodies: {
    down: `
      ...xxvvvvvV...
      ..xxvvvvvvVV..
      ..xvvvvvvvVV..
      ..vVvvvvvvVV..
      ...vvvvvvVV...
      ..yyyyyyyYYY..`,
    up: `
      ...xxvvvvvV...
      ..xxvvvvvvVV..
      ..xvvvvvvvVV..
      ..vVvvvvvvVV..
      ...vvVvvVVV...
      ..yyyyyyyYYY..`,
    side: `
      ...xxxvvv.....
      ..xxvvvvvv....
      ..xvvvxvvv....
      ..vvvVvvvV....
      ..vvvvVVVV....
      ..yyyyyyYYY...`,
  },
  overlap: 4,
  limbs: { [SKIN.mid]: UMBER.mid },
  held: `
    oo.
    o.n
    .on
    .o.
    .o.
    .o.
    .n.
    .o.
    .o.
    .o.
    .n.
    .o.
    .n.
    .n.`,
};
