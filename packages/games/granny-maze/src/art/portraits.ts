// The three, close up, as drawings in the inks of `FIGURE`. Each faces right.

const KITTY_HEAD = `
form Www loop -21 0 -22 -14 -20 -26 -20 -26 -4 -13, loop 6 -13 21 -26 21 -26 23 -14 21 0, loop 0 -16 16 -12 22 -1 26 6 26 6 22 9 15 15 1 18 -15 15 -22 9 -26 6 -26 6 -22 -1 -16 -12
patch Yoo oval -17 -13 16 17
patch YYY line .8 -23 -4 -17 -3, line .8 -24 0 -18 0
mark p polygon -18 -9 -18 -21 -10 -14, polygon 13 -14 20 -21 20 -9, oval -13 8 3.6 2.2, oval 18 8 3 2.2
mark r polygon 1 4 7 4 4 7.5
form Yyl polygon -8 -14 -11 -28 -4 -22 1 -31 6 -22 12 -28 9 -14
mark r oval 1 -19 2.2 2.6`;

const KITTY_LAUGH = `
mark k loop -1 9 -1 9 2 9 4 8 6 9 9 9 9 9 7 14 4 15.5 1 14
mark r oval 4 12.6 2.7 2.2`;

export const KITTY_FACES: Record<'eager' | 'glad' | 'squeezed', string> = {
  eager: `${KITTY_HEAD}${KITTY_LAUGH}
mark k oval -7 0 4.6 5.6, oval 13 0 4.2 5.6
mark n oval -6.5 2.4 3 2.4, oval 13.4 2.4 2.7 2.4
mark k oval -6 0 2.4 3, oval 14 0 2.2 3
mark w oval -5.5 -2.5 1.7, oval 14.5 -2.5 1.7`,
  glad: `${KITTY_HEAD}${KITTY_LAUGH}
mark k line .9 -12 2 -10 -1 -7 -2 -4 -1 -2 2, line .9 9 2 11 -1 13 -2 16 -1 18 2`,
  squeezed: `${KITTY_HEAD}
mark k line .9 -11 -4 -3 0 -3 0 -11 3, line .9 18 -4 10 0 10 0 18 3, line .6 -2 12 1 10 4 12 7 10 10 12`,
};

export const KITTY_LEAPING = `
form Www line 3.4 -20 2 -34 -1 -44 -9 -45 -21
patch Yoo oval -46 -22 8, line 2 -42 0 -36 -8
form GWW line 3.6 10 12 19 20 30 22, line 3.6 -12 8 -19 19 -31 23
form Www oval -2 4 22 11, line 4 12 8 25 14 38 11, oval 39 10 5 4.6, oval -15 6 11 10, line 4 -18 10 -29 13 -40 10, oval -41 10 5 4.6
patch Yoo oval -16 2 11 9
mark p oval -43 10 1.6 2.2
form Rrr loop 12 -8 -2 -13 -14 -22 -29 -25 -29 -25 -25 -16 -26 -7 -26 -7 -14 -4 -2 3 14 3
mark R line .6 2 -5 -9 -10 -20 -16, line .6 -2 -1 -10 -6 -18 -8
form Www line 2.4 -30 -25 -26 -16 -27 -7
mark k oval -28 -21 .9, oval -26 -12 .9`;

/** Held up in someone's arms, with his neck at the origin. */
export const KITTY_HELD = `
form Www line 3 -6 26 -19 31 -28 25 -28 15
patch Yoo oval -29 14 7
form Rrr loop -10 -2 10 -2 17 24 17 24 0 22 -19 24 -19 24
form Www oval 0 16 11 16, line 3.8 -5 26 -7 37, line 3.8 6 26 10 35
mark p oval -7 38 1.8, oval 10.5 36 1.8`;

const BEAR_HEAD = `
form Bbc oval -25 -23 11, oval 25 -23 11
mark c oval -25 -23 5.5, oval 25 -23 5.5
form Nnn loop -27 17 27 17 22 31 5 43 5 43 -18 32
mark w oval -8 33 1.2, oval 4 37 1.2, oval 14 32 1.2
form Bbc loop 0 -27 21 -22 31 -7 37 8 37 8 34 9 36 15 36 15 24 24 0 29 -24 24 -36 15 -36 15 -34 9 -37 8 -37 8 -31 -7 -21 -22, polygon -7 -25 -3 -33 0 -28 5 -32 7 -25
patch ccc line 1.5 -4 -23 10 -22 20 -17
mark c oval 4 13 17 13
mark t oval 5 12 16 12
mark k loop -2 4 5 2 12 4 10 8 5 10 0 8, line .6 5 9 5 14
mark G line .6 3 4 7 4`;

export const BEAR_FACES: Record<'sly' | 'glad' | 'glum', string> = {
  sly: `${BEAR_HEAD}
mark k loop -6 13 -6 13 5 15 17 12 17 12 13 20 5 22 -2 20, oval -11 -5 7 6.6, oval 18 -5 6.4 6.6
mark w oval -11 -5 6 5.6, oval 18 -5 5.4 5.6, polygon -3 15 2 16 -1 20, polygon 9 16 14 14 12 20
mark r oval 5.5 20 3 1.5
mark k oval -8 -3 3.2 3.6, oval 20.5 -3 3 3.6
mark b polygon -20 -14 -2 -14 -2 -7 -20 -12, polygon 10 -14 26 -14 26 -12 10 -7
mark k line 1.4 -19 -13 -11 -11 -3 -7, line 1.4 25 -13 18 -11 11 -7`,
  glad: `${BEAR_HEAD}
mark k loop -5 13 -5 13 5 14 15 13 15 13 12 20 5 23 -2 20, line 1.1 -17 -3 -15 -7 -11 -8 -7 -7 -5 -3, line 1.1 12 -3 14 -7 18 -8 22 -7 24 -3
mark r oval 5 19.5 4.6 2.6
mark p oval -20 5 5 3, oval 27 5 4 3`,
  glum: `${BEAR_HEAD}
mark k line .7 -2 19 5 15 12 19, oval -10 -4 4.4 5, oval 18 -4 4.2 5, line 1.1 -18 -10 -11 -12 -6 -16, line 1.1 25 -10 19 -12 14 -16
mark w oval -9 -6 1.7, oval 19 -6 1.7
mark n loop -14 2 -14 2 -11 9 -14 11 -17 9`,
};

export const BEAR_SHOULDERS = 'form Bbc loop -30 8 -46 28 -52 52 46 52 46 28 30 8';

export const BEAR_PAW = `
form Bbc loop 0 -9 11 -5 13 5 8 10 -8 10 -13 5 -11 -5
form tww polygon -9 7 -4 7 -6 15, polygon -2 8 3 8 1 16, polygon 5 7 10 7 8 15`;

/** About the middle of his head, as are his arms. */
export const BEAR_SITTING = `
form Bbc loop -26 12 -40 42 -42 72 -24 88 24 88 42 72 40 42 26 12
patch ctt oval 0 64 25 22
form Bbc oval -37 78 13 15, oval 38 78 13 15
mark t oval -37 83 7 6, oval -44 73 2.4, oval -37 70 2.4, oval -30 73 2.4, oval 38 83 7 6, oval 31 73 2.4, oval 38 70 2.4, oval 45 73 2.4`;

export const BEAR_ARMS = `
form Bbc line 8 36 34 42 48 34 59 24 60
form Bbc line 8.5 -32 32 -30 49 -14 58 4 58
mark k line .5 7 55 12 55, line .5 7 60 12 60`;

const GRANNY_HEAD = `
form YYy line .8 -18 -19 9 -32, oval 10 -32 2
form Ggw oval -4 -23 10 9
mark G line .6 -9 -22 -6 -27 0 -28
form Ggw oval 0 -5 19 15, oval -16 2 6 7, oval 16 0 5 7
form Sss loop 4 -11 4 -11 11 -6 17 -3 18 7 13 15 2 18 -9 15 -14 7 -13 -2 -4 -5
mark G line .6 1 -16 -7 -12 -15 -7, line .6 6 -16 12 -12
mark p oval -8 10 3.4 2.4, oval 14 10 2.8 2.4
mark Y oval -4 3 6.4, oval 11 3 6, line .6 -10 2 -15 0
mark w oval -4 3 5.2, oval 11 3 4.8
mark S oval 4 8 2.2 1.8
mark R loop -1 11 -1 11 4 12 9 11 9 11 7 15 4 16 1 15
mark y oval -14 10 1.8`;

export const GRANNY_FACES: Record<'watching' | 'glad', string> = {
  watching: `${GRANNY_HEAD}
mark k oval -2.5 3 2.2 3, oval 12.5 3 2.1 3
mark w oval -2 2 .8, oval 13 2 .8`,
  glad: `${GRANNY_HEAD}
mark k line .7 -7 4 -4 1.5 -1 4, line .7 8 4 11 1.5 14 4`,
};

/** About the middle of her head, as are her arms. */
export const GRANNY_STANDING = `
form BBb oval -7 76 7 3, oval 11 76 7 3
form Vvv loop -11 20 11 20 19 46 25 71 25 71 0 75 -26 71 -26 71 -20 46
mark V line .6 -13 50 -17 70, line .6 -7 58 -8 73
form Www loop -3 38 -3 38 14 38 14 38 19 62 9 67 -4 64
mark p loop 8 52 8 52 11 49 13 53 8 59 8 59 3 53 5 49
form qpp loop -10 14 12 14 19 27 17 34 5 42 5 42 -10 38 -21 31 -18 21
mark w oval -16 31 1, oval -10 35 1, oval -4 37 1, oval 2 38 1
form Yyl oval 5 23 2.4`;

export const GRANNY_BECKONING = `
form Vvv line 4.4 16 27 26 28 33 17
form Sss oval 36 11 4.4`;

export const GRANNY_ARMS = `
form Vvv line 4.2 40 36 38 42 32 44
form Sss oval 29 44 4
form Vvv line 4.6 -14 30 -8 40 10 40
form Sss oval 16 38 4.6 4`;

/** About its flame. */
export const GREAT_LANTERN = `
form BYY line .7 -3 -12 -3 -17 0 -19 3 -17 3 -12
form BYy polygon -3 -13 3 -13 9 -7 7 -7 6 8 8 11 -8 11 -6 8 -7 -7 -9 -7
mark y polygon -5.5 -6 5.5 -6 4.5 8 -4.5 8
mark l oval 0 1.5 4 6
mark w loop 0 -4 0 -4 2.5 3 0 6 -2.5 3`;
