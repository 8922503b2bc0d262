// The result, as a sampler that Granny has stitched and framed.
import { SIDES, type Chase } from '@pocket-arcade/core/granny-maze';
import { readSprite, type EndProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { runnerSprite } from '../art/figures.ts';
import { Stitches } from '../art/stitches.tsx';
import { owned } from '../parts.ts';
import type { Text } from '../text.ts';
import { isolated, tallyOf } from '../wording.ts';

const NUMERALS = [
  '..xxxx.. .xx..xx. xxx..xxx xxx..xxx xxx..xxx xxx..xxx xxx..xxx xxx..xxx xxx..xxx .xx..xx. ..xxxx..',
  '...xxx.. ..xxxx.. xxxxxx.. ...xxx.. ...xxx.. ...xxx.. ...xxx.. ...xxx.. ...xxx.. ...xxx.. xxxxxxxx',
  '..xxxx.. .xx..xxx xxx..xxx xxx..xxx .....xxx ....xxx. ...xxx.. ..xxx... .xxx...x xxxxxxxx xxxxxxxx',
].map(readSprite);

const GARLAND = readSprite(`
  .....y......rr.rr......y......rr.rr......y.....
  v...yYy...v.rrrrr.v...yYy...v.rrrrr.v...yYy...v
  .v.v.y.v.v...rrr...v.v.y.v.v...rrr...v.v.y.v.v.
  ..v.....v.....r.....v.....v.....r.....v.....v..`);

export function End(props: EndProps<Chase, Text>): ReactElement {
  const { result, snapshot, owner, t } = props;
  const { Snapshots } = owned.get() ?? {};
  return (
    <>
      <div className="sampler">
        <p className="pa-heading">{t(`${result.winner}Wins`)}</p>
        <Stitches sprite={GARLAND} name="garland" />
        <div className="score">
          {SIDES.map((side) => {
            const mood = side === result.winner ? 'glad' : 'hurt';
            const figure = runnerSprite(side, { heading: 'down', mood, stride: 0 });
            const numeral = NUMERALS[result[side]];
            return (
              <div key={side} className={side}>
                <Stitches sprite={figure} name="figure" box="2 7 29 26" />
                {numeral && <Stitches sprite={numeral} name="numeral" />}
              </div>
            );
          })}
        </div>
        <p className="tally">{tallyOf(snapshot, t)}</p>
        <p className="motto">
          {owner ? t('stitchedFor', { name: isolated(owner.name) }) : t(`${result.winner}Motto`)}
        </p>
      </div>
      {Snapshots && <Snapshots {...props} />}
    </>
  );
}
