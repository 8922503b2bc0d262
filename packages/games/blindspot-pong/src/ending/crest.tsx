import type { ReactElement } from 'react';

const LIDS = 'M-40 0Q0-30 40 0Q0 30-40 0z';
const LASHES = 'M-27-8l-7-10M-14-13l-4-12M0-15v-13M14-13l4-12M27-8l7-10';

/** The eye at the head of the chart. */
export function Crest(): ReactElement {
  return (
    <svg className="crest" aria-hidden viewBox="-44 -31 88 50">
      <path d={LIDS + LASHES} strokeWidth={3.5} strokeLinecap="round" strokeLinejoin="round" />
      <circle r={10} strokeWidth={5} strokeDasharray="2.4 1.1" />
      <circle r={3.5} strokeWidth={7} />
    </svg>
  );
}
