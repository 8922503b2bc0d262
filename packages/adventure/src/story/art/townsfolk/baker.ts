import type { Build } from './build.ts';

/** As round as a bun, under a tall hat. */
export const BAKER: Build = {
  heads: {
    down: `
      ....ww.www....
      ..wwwwwwwwwW..
      .wwwwwwwwwwWW.
      .wwwWwwwWwwWW.
      ..WwWwwwWwWW..
      ...wwwwwwwW...
      ...WWWWWWWW...
      ..qhhhhhhhhQ..
      ..qhhehhehhQ..
      ..hhhehhehhH..
      ..hfqqHHqqfH..
      ..hqqQqqQqQH..
      ....HhhhhH....`,
    up: `
      ....www.ww....
      ..wwwwwwwwwW..
      .wwwwwwwwwwWW.
      .wwwWwwwWwwWW.
      ..WwWwwwWwWW..
      ...wwwwwwwW...
      ...WWWWWWWW...
      ..qppqqqqqqQ..
      ..qpqqqqqqQQ..
      ..hqqqQqqQQH..
      ..hQqQQqQQQH..
      ...HhhhhhHH...
      ....HHHHHH....`,
    side: `
      ...ww.www.....
      .wwwwwwwwwW...
      wwwwwwwwwwWW..
      wwwWwwwWwwWW..
      .WwWwwwWwWW...
      ...wwwwwwwW...
      ...WWWWWWWW...
      ..qpqqhhhhh...
      ..qqqhhhheh...
      ..qqHhhhhehH..
      ..QQHhfhqqqH..
      ...HhhhqqQqq..
      .....HhhhH....`,
  },
  bodies: {
    down: `
      ..PPrrrrrrrR..
      .PrrwwrRwwrRR.
      .rRwwwwwwwWRR.
      .RRwwwwwwwWRR.
      ..RwwWooWwWR..
      ...WWWWWWWW...`,
    up: `
      ..PPrwrrwrrR..
      .PrrrrwwrrrRR.
      .rRrrrrrrrRRR.
      ..wwwwwWwwWW..
      ..ssswssWsDD..
      ...sssDDsDD...`,
    side: `
      ....Prrrrr....
      ...Prrrrwww...
      ...rrrrRwwww..
      ..wwRRRwwwwW..
      ..wsssswwwWW..
      ....ssDWWWW...`,
  },
  overlap: 1,
  limbs: {},
};
