// The figures' parts, in the inks of `FIGURE`. They are put together and outlined in `figures.ts`.

export const KITTY = {
  head: `
    .....y..y..y.....
    .o...yy.y.yy...w.
    .oo..yyyryyy..ww.
    .opo.YYYYYYY.wpw.
    .oppookkkkkwwppw.
    .ooooowwwwwwwwww.
    .oooowwwwwwwwwww.
    oooowwwwwwwwwwwww
    oowwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwww
    Wwwwwwwwwwwwwwwww
    .WwwwwwwwwwwwwwW.
    ...WWwwwwwwwWW...`,
  back: `
    ...............
    ...............
    ...............
    .o...........w.
    .oo.........ww.
    .....oooo......
    ......oo.......`,
  faces: {
    open: `
      ...........
      .kk.....kk.
      .kk.....kk.
      .NN..r..NN.
      pp..W.W..pp`,
    shut: `
      ...........
      ...........
      ...........
      kkk..r..kkk
      pp..W.W..pp`,
    glad: `
      ...........
      .kk.....kk.
      k..k...k..k
      pp.......pp
      ....RRR....
      .....r.....`,
    hurt: `
      ...........
      kk.......kk
      ..k.....k..
      kk...p...kk
      n...kkk...n
      n...k.k...n`,
  },
  body: `
    ..RrrryrrrR..
    .RrrwwwwwrrR.
    .rrwwwwwwwrr.
    RrrwwwwwwwrrR
    RRRWwwwwwWRRR`,
  cape: `
    ..wkwwkwwkw..
    .RrrrrrrrrrR.
    .rrrrryrrrrr.
    RrrRrrrrrRrrR
    RRRRRRRRRRRRR`,
  foot: `
    www
    Www`,
  tails: [
    `
      .oo..
      oo...
      ww...
      ww...
      .ww..
      ..www`,
    `
      .....
      oo...
      oo...
      .ww..
      .ww..
      ..www`,
  ],
} as const;

export const BEAR = {
  head: `
    .ccb.........bbb.
    cttbb.ccccb.bbttb
    ctbccccccbbbbbbtb
    .bcccbbbbbbbbbbB.
    .ccbbbbbbbbbbbbb.
    ccbbbbbbbbbbbbbbB
    cbbbbbbbbbbbbbbbB
    bbbbbbbbbbbbbbbbB
    bbbbbbbbbbbbbbbbB
    bbbbbbbbbbbbbbbBB
    BbbbbbbbbbbbbbbBB
    .BbbbbbbbbbbbbBB.
    ..BBBbbbbbbBBBB..`,
  back: `
    .................
    .cb...........bb.
    .b.............b.`,
  faces: {
    open: `
      kk.......kk
      .kkk...kkk.
      .wk.....wk.
      .kk.ttt.kk.
      ...tkkkt...
      ..tttkttt..
      ..ttktktt..
      ...ttttt...`,
    shut: `
      ...........
      ...........
      ...........
      kkk.ttt.kkk
      ...tkkkt...
      ..tttkttt..
      ..ttktktt..
      ...ttttt...`,
    glad: `
      ...........
      ...........
      .k.......k.
      k.k.ttt.k.k
      p..tkkkt..p
      ..tttkttt..
      ..tkwkwkt..
      ...tkrkt...`,
    hurt: `
      ..k.....k..
      kk.......kk
      ...........
      .kk.ttt.kk.
      .n.tkkkt...
      .ntttkttt..
      ..ttkkktt..
      ...ktttk...`,
  },
  body: `
    ..NnnnnnnnnnnnN..
    .cbNNnnnnnNNNbbB.
    cbbbtNnnNtttbbbbB
    bbBbttNnttttbbBbB
    bbBbttttttttbbBBB
    .BBbbttttttbbBBB.
    ..BBBbbbbbbBBBB..`,
  cape: `
    ..NnnnnnnnnnnnN..
    .cbbNNNNNNNNNbbB.
    cbbbbbbbbbbbbbbbB
    bbBbbbbbbbbbbbBbB
    bbBbbbbctcbbbbBBB
    .BBbbbbcccbbbBBB.
    ..BBBbbBBBbBBBB..`,
  foot: `
    bbbB
    tBtB`,
  tails: ['.', '.'],
} as const;

export const GRANNY = {
  head: `
    .....ggggG.....
    ....ggggggG..y.
    ..YYgggggGGYY..
    .y..GGGGGGG....
    ...ggggggggg...
    ..gggggGgggggG.
    .gggggsssgggggG
    .gggsssssssggGG
    ggsssssssssssGG
    gGsssssssssssGG
    gGsssssssssssGG
    .GsssssssssssG.
    .ysssssssssssy.
    ...sssssssss...
    ....sssssss....`,
  spectacles: `
    .YYY...YYY.
    YwwwYYYwwwY
    YwwwY.YwwwY
    .YYY...YYY.
    pp.......pp`,
  pupils: `
    k.....k
    k.....k`,
  smilingEyes: `
    .k.....k.
    k.k...k.k`,
  mouths: {
    smile: `
      R.R
      .R.`,
    calling: `
      RRR
      RrR`,
  },
  body: `
    ...pppwwwppp...
    ..pppppyppppp..
    .pppppprpppppp.
    .vrpprwwwrpprv.
    .ssVrwwwwwrVvv.
    ..vvvwwwwwvvV..
    .vvvvwwpwwvvVV.
    .vvVvWwwwWvVvV.
    vvvVvvWWWvvVvVV
    VVVVVVVVVVVVVVV
    ....BB...BB....`,
} as const;

export const LANTERN = `
  ..Y..
  .YYY.
  YlllY
  YlylY
  YlllY
  .YYY.`;
