import type { Material, Pigs } from '@pocket-arcade/core/three-pigs';
import type { EndProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { INK, PAINT } from '../palette.ts';
import type { Text } from '../text.ts';

const WALLS = { straw: PAINT.straw, sticks: PAINT.wood, brick: PAINT.brick } as const;
const HOUSE = {
  standing: { wall: 'M7 29V15H29V29Z', roof: 'M2 16L18 3 34 16Z', marks: 'M15 29v-6a3 3 0 0 1 6 0v6' },
  down: {
    wall: 'M2 29l1-6 11 1v5ZM14 29v-6h11v6ZM25 29l2-6 8 3-1 3ZM8 23l2-6 11 2-1 4Z',
    roof: 'M16 13L22 2 35 8Z',
    marks: 'M2 12h7q4-1 2-4M4 5h3',
  },
} as const;

function House({ material, isDown }: { material: Material; isDown: boolean }): ReactElement {
  const { wall, roof, marks } = HOUSE[isDown ? 'down' : 'standing'];
  const [base, shade] = WALLS[material];
  return (
    <svg viewBox="0 0 37 31" stroke={INK} strokeWidth={1.6} strokeLinejoin="round" strokeLinecap="round">
      <path d={wall} fill={base} />
      <path d={roof} fill={shade} />
      <path d={marks} fill="none" />
    </svg>
  );
}

/** The storybook, open at its last two pages. */
export function End({ result, options, owner, t }: EndProps<Pigs, Text>): ReactElement {
  const { winner, score, housesDown } = result;
  const won = winner === 'wolf';
  // The number has a line to itself, wherever a host's wording puts it.
  const [before, after] = t('score', { score: '\n' }).split('\n');
  return (
    <div className="book">
      <div className="leaf">
        <p className="pa-heading">{t(won ? 'wolfWins' : 'pigsWin')}</p>
        <p className="moral">{t(won ? 'wolfMoral' : 'pigsMoral')}</p>
        <p className="finis">{t('theEnd')}</p>
      </div>
      <div className="leaf">
        <p className="total">
          {before}
          <b>{score}</b>
          {after}
        </p>
        <p
          className="street"
          role="img"
          aria-label={t('housesDown', { down: housesDown, houses: options.houses.length })}
        >
          {options.houses.map((material, house) => (
            <House key={house} material={material} isDown={house < housesDown} />
          ))}
        </p>
      </div>
      {owner && <p className="bookmark">{t('homeOf', { name: `\u2068${owner.name}\u2069` })}</p>}
    </div>
  );
}
