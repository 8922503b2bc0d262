// What Granny has set about her garden, in the inks of `COVER`.
import { once, outlined, readSprite, type Sprite } from '@pocket-arcade/stage';
import { INK } from '../palette.ts';

function ornament(grid: string): () => Sprite {
  return once(() => outlined(readSprite(grid), INK.outline));
}

/** These stand against the hedges, so that none is taken for something in the way. */
export const LANDMARKS: Record<string, () => Sprite> = {
  birdhouse: ornament(`
    ......pq......
    .....pppq.....
    ....ppwwpq....
    ...ppwwwwpq...
    ..ppwwwwwwpq..
    .ppwwwkkwwwpq.
    ppqwwkkkkwWqpq
    ...wwkkkkwW...
    ...wwwkkwwW...
    ...wwwwwwwW...
    ...wwccccWW...
    ..cccccbbbbb..
    ......cb......
    ......cb......
    ......cb......`),
  beehive: ornament(`
    ....lyyY....
    ..llyyyyyY..
    ..YYYYYYYY..
    .llyyyyyyyY.
    .lyyyyyyyYY.
    .YYYYYYYYYY.
    llyyyyyyyyyY
    lyyyykkyyyYY
    YYYYkkkkYYYY
    lyyykkkkyyYY
    cccccccbbbbb
    .cb......bB.`),
  sunflowers: ornament(`
    ..y.y.y.........
    .yyyyyyy........
    yyyBBByyy.......
    .yBbbBBy........
    yyBbBBByy.y.y...
    .yyBBByy.yyyyy..
    ..yYyYy.yyBBByy.
    ...Y7Y...yBbBy..
    ....7...yyBBByy.
    .88.7....yYyYy..
    ..877.77...7....
    ....776..887....
    ....6......6....`),
  urn: ornament(`
    ....pp..vv....
    .vv.pwpvvwv...
    vvwv7pp7vV.pp.
    .vV7pp7677ppwp
    .77ppwp76vv7p.
    ggggpqggggvGGG
    .GGGGGGGGGGGG.
    ..gggggggGGG..
    ..ggggggGGGG..
    ...ggggGGGG...
    .....ggGG.....
    .....ggGG.....
    ...ggggGGGG...`),
  gnome: ornament(`
    ......n...
    .....nN...
    ....nnN...
    ...nnnNN..
    ..nnnnnNN.
    .nnnnnnNNN
    ..skssks..
    .gssppssg.
    .gggssggG.
    vvggggggVV
    svvggggvVs
    .vvvggvVV.
    .BBB..BBB.`),
};

export const PAW_PRINT: Sprite = readSprite(`
  .x.x.
  x...x
  ..x..
  .xxx.`);
