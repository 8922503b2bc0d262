// Which deeds can be done at once, with no need to try putting them off. Such a deed closes no way, and nothing
// that could come before it is stopped by it or comes out differently. So any run that does it later, or never,
// can be matched by one that does it now.
import type { Counts, Formula } from './formula.ts';
import { canTurnBack } from './horizon.ts';
import type { Change, Deed, Move } from './model/model.ts';
import { closesWay, hasEnough, literalsIn, type Outlook } from './outlook.ts';

/** How many deeds back to look for what another must wait for. */
const HINDSIGHT = 2;

/** The changes to tokens that matter, and are not there for the asking. */
export function weightyChanges({ interests, sources }: Outlook, { changes }: Deed): Change[] {
  return changes.filter(({ token }) => interests.has(token) && !sources.has(token));
}

export function raises({ model }: Outlook, { token, up }: Change, counts: Counts): boolean {
  return up > 0 && (counts[token] ?? 0) < (model.most[token] ?? 0);
}

/** Whether a move leaves the player free to be wherever they could be before. */
export function keepsGround(outlook: Outlook, move: Move): boolean {
  const { deed } = move;
  return deed !== null && deed.isLocal && canTurnBack(outlook, move) && !closesWay(outlook, deed);
}

/** Makes a test of whether any of some deeds might really be done before this one, and not merely in its place. */
function rivalsOf(outlook: Outlook, deed: Deed, counts: Counts): (others: readonly Deed[]) => boolean {
  const { interests, sources, targets, budget } = outlook;
  const own = weightyChanges(outlook, deed);

  function isAlike(other: Deed): boolean {
    if (other === deed) return true;
    const theirs = other.isLocal && !targets.has(other) ? weightyChanges(outlook, other) : [];
    const isShared = ({ token, up, down }: Change): boolean =>
      (up === 0 || down === 0) &&
      own.some((each) => each.token === token && each.up === up && each.down === down);
    return theirs.length === own.length && theirs.every(isShared);
  }

  function mayHold(formula: Formula, depth: number): boolean {
    budget.spend(1);
    if (formula.parts) return formula.parts[formula.isAll ? 'every' : 'some']((part) => mayHold(part, depth));
    const { token, count, has } = formula;
    if ((counts[token] ?? 0) >= count === has || sources.has(token)) return true;
    const changers = interests.get(token)?.[has ? 'givers' : 'takers'] ?? [];
    return changers.some((other) => mayComeFirst(other, depth - 1));
  }

  function mayComeFirst(other: Deed, depth: number): boolean {
    budget.spend(4);
    return !isAlike(other) && (depth === 0 || mayHold(other.when, depth));
  }

  // The nearer deeds are listed first, and are the likelier to have been done already.
  return (others) => others.findLast((other) => mayComeFirst(other, HINDSIGHT)) !== undefined;
}

/** Whether doing it now loses the player no chance of reaching a target. */
export function isHarmless(outlook: Outlook, move: Move, counts: Counts): boolean {
  const { deed } = move;
  if (!deed || !keepsGround(outlook, move)) return false;
  const hasRival = rivalsOf(outlook, deed, counts);
  return weightyChanges(outlook, deed).every(({ token, up, down }) => {
    const {
      givers = [],
      takers = [],
      needMore = [],
      needFewer = [],
      addsUp,
    } = outlook.interests.get(token) ?? {};
    if (up > 0 && (hasRival(needFewer) || (!addsUp && hasRival(takers)))) return false;
    return !(down > 0 && (hasRival(needMore) || (!addsUp && hasRival(givers))));
  });
}

/**
 * Whether nothing else can stop a deed for good, so that putting it off strands nobody who can come back to it.
 * One that gains something for ever may have to wait until its speaker's earlier branches are dealt with.
 */
export function staysPossible(outlook: Outlook, deed: Deed, counts: Counts): boolean {
  const { interests, sources } = outlook;
  const hasRival = rivalsOf(outlook, deed, counts);
  const gainsForEver = weightyChanges(outlook, deed).some(
    (change) => raises(outlook, change, counts) && interests.get(change.token)?.takers.length === 0,
  );
  return literalsIn(outlook, gainsForEver ? deed.lasting : deed.when).every((literal) => {
    const { token, has } = literal;
    if (sources.has(token) || (has && hasEnough(outlook, deed, literal))) return true;
    return !hasRival(interests.get(token)?.[has ? 'takers' : 'givers'] ?? []);
  });
}
