// How often each deed can be done, and so how many of each token there can ever be.
import { file } from '../../atlas.ts';
import type { Budget } from '../budget.ts';
import { musts, type Literal } from '../formula.ts';
import type { Ledger } from './ledger.ts';
import type { Change, Deed, Model, Quota } from './model.ts';

interface Limit {
  times: number;
  /** Deeds with the same reason cannot be done more often between them than one can alone. */
  reason: string;
  runsOutOf: number | null;
}

/** Fills in the deeds' `times`, `runsOutOf` and quotas. */
export function setLimits(
  deeds: readonly Deed[],
  ledger: Ledger,
  budget: Budget,
): Pick<Model, 'supply' | 'quotas'> {
  const givers = new Map<number, Deed[]>();
  for (const deed of deeds) for (const { token, up } of deed.changes) if (up > 0) file(givers, token, deed);
  const supplies = new Map<number, number>();
  const limits = new Map<Deed, Limit>();

  function supplyOf(token: number): number {
    const known = supplies.get(token);
    if (known !== undefined) return known;
    // A token that is needed to get more of itself has no bound that this can find.
    supplies.set(token, Infinity);
    const shares = new Map<string, number>();
    for (const giver of givers.get(token) ?? []) {
      const { times, reason } = limitOf(giver);
      const up = giver.changes.find((change) => change.token === token)?.up ?? 0;
      shares.set(reason, Math.max(shares.get(reason) ?? 0, up * times));
    }
    const supply = [...shares.values()].reduce((sum, share) => sum + share, 0);
    supplies.set(token, supply);
    return supply;
  }

  /** Whether a deed sets a flag for good, after which nobody gives the token any more. */
  function endsSupply({ changes }: Deed, token: number): boolean {
    const others = givers.get(token) ?? [];
    return changes.some(({ token: flag, up }) => {
      const isStopped = ({ when }: Deed): boolean => {
        budget.spend(when.size);
        return musts(when).some((must) => must.token === flag && !must.has && must.count <= up);
      };
      return up > 0 && !ledger.taken.has(flag) && others.every(isStopped);
    });
  }

  function limitsBy(deed: Deed, { token, count, has }: Literal, { up, down }: Change): Limit[] {
    const reason = `${token} ${count} ${up} ${down}`;
    if (!has)
      return ledger.taken.has(token) ? [] : [{ times: Math.ceil(count / up), reason, runsOutOf: null }];
    if (up > 0) return [];
    const share = (total: number): number => Math.floor(total / Math.min(count, down));
    const bySupply = { times: share(supplyOf(token)), reason, runsOutOf: token };
    const byHand = { times: share(ledger.most[token] ?? 0), reason: `last ${reason}`, runsOutOf: token };
    return endsSupply(deed, token) ? [bySupply, byHand] : [bySupply];
  }

  function limitOf(deed: Deed): Limit {
    const known = limits.get(deed);
    if (known) return known;
    const found = musts(deed.when).flatMap((must) =>
      deed.changes.flatMap((change) => (change.token === must.token ? limitsBy(deed, must, change) : [])),
    );
    const isBetter = (one: Limit, other: Limit): boolean =>
      one.times < other.times || (one.times === other.times && one.runsOutOf === null);
    const none: Limit = { times: Infinity, reason: 'none', runsOutOf: null };
    const limit = found.reduce((best, each) => (isBetter(each, best) ? each : best), none);
    limits.set(deed, limit);
    return limit;
  }

  const quotas = new Map<string, Quota>();
  for (const deed of deeds) {
    if (deed.changes.length === 0) continue;
    const { times, reason, runsOutOf } = limitOf(deed);
    Object.assign(deed, { times, runsOutOf });
    for (const change of deed.changes) {
      // Deeds with no limit have nothing to share.
      const name = `${times === Infinity ? `deed ${deed.id}` : reason} for ${change.token}`;
      const quota = quotas.get(name) ?? { id: quotas.size, up: 0, down: 0 };
      if (change.up > 0) quota.up = Math.max(quota.up, change.up * times);
      if (change.down > 0) quota.down = Math.max(quota.down, change.down * times);
      quotas.set(name, quota);
      change.quota = quota;
    }
  }
  return { supply: Float64Array.from(ledger.most, (_, token) => supplyOf(token)), quotas: quotas.size };
}
