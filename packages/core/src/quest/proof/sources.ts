// Finds the tokens that are there for the asking. How many of them the player holds makes no difference, so the
// search keeps them topped up, and does not try every way of spending and wasting them.
import type { Deed } from './model/model.ts';
import { literalsIn, type Outlook, type Sources } from './outlook.ts';
import type { FindPerils } from './perils.ts';

/** The token that a deed gives, if beside that it only takes what is there for the asking. */
function soleGift(
  { interests, budget }: Outlook,
  sources: Sources,
  { changes, ways }: Deed,
): number | undefined {
  budget.spend(changes.length + ways.length);
  const [gift, other] = changes.filter(
    ({ token, up }) => interests.has(token) && (up > 0 || !sources.has(token)),
  );
  return gift && !other && gift.down === 0 && ways.every(({ from, to }) => from === to)
    ? gift.token
    : undefined;
}

function isSource(outlook: Outlook, sources: Sources, deed: Deed, token: number): boolean {
  const {
    needed = 0,
    needFewer = [],
    takers = [],
    fallCloses,
    riseCloses,
  } = outlook.interests.get(token) ?? {};
  if (takers.length === 0 || fallCloses || riseCloses) return false;
  const givesEnough = literalsIn(outlook, deed.when).every((literal) =>
    literal.has ? sources.has(literal.token) : literal.token === token && literal.count >= needed,
  );
  const onlyGivesIt = (other: Deed): boolean =>
    !outlook.targets.has(other) && soleGift(outlook, sources, other) === token;
  return givesEnough && needFewer.every(onlyGivesIt);
}

/** `isHome` says whether the player can go to a node and back now. */
export function findSources(
  outlook: Outlook,
  perilsFrom: FindPerils,
  isHome: (node: number) => boolean,
): Sources {
  const sources = new Map<number, Deed>();
  const endless = [...outlook.acting].filter(({ times }) => times === Infinity);
  for (let known = -1; known < sources.size;) {
    known = sources.size;
    for (const deed of endless) {
      const token = soleGift(outlook, sources, deed);
      if (token === undefined || sources.has(token) || !isSource(outlook, sources, deed, token)) continue;
      const isAtHand = deed.ways.some(
        ({ from }) => isHome(from) && !perilsFrom(from, { allowsLevers: false }).tokens.has(token),
      );
      if (isAtHand) sources.set(token, deed);
    }
  }
  return sources;
}
