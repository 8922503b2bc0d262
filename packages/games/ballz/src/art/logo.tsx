import type { ReactElement } from 'react';
import { COLOURS, tierOf } from '../palette.ts';

const L = 'M20 14v24h16';

/** Each letter is a stroke on a block of 54 by 54, which wears the colour of a strength. */
const LETTERS = [
  { path: 'M19 26h10a6 6 0 0 0 0-12H19v24h11a6 6 0 0 0 0-12', strength: 1, pose: '0 30' },
  { path: 'M16 38l11-24 11 24M21 31h12', strength: 15, pose: '60 30' },
  { path: L, strength: 30, pose: '120 30' },
  { path: L, strength: 50, pose: '180 30' },
  { path: 'M18 14h18L18 38h18', strength: 100, pose: '246 22) rotate(9' },
];

export function Logo({ name }: { name: string }): ReactElement {
  return (
    <svg
      className="logo"
      viewBox="-4 0 308 88"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      role="img"
      aria-label={name}
    >
      {LETTERS.map(({ path, strength, pose }) => (
        <g key={pose} transform={`translate(${pose})`}>
          <rect width={54} height={54} rx={6} fill={tierOf(strength).face} />
          <path d="M0 50h54q-1 4-6 4H6q-5 0-6-4" fill={COLOURS.dark} opacity={0.2} />
          <path d={path} stroke={COLOURS.light} strokeWidth={6.5} />
        </g>
      ))}
      <path
        d="M27 24Q57-10 87 24q30-34 60 0q36-36 84-12"
        stroke="currentColor"
        strokeWidth={2.6}
        strokeDasharray="0 8"
        opacity={0.7}
      />
      <circle cx={239} cy={16} r={6} fill="currentColor" />
    </svg>
  );
}
