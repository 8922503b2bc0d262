// Each way that a conversation can go, from its first page to its last, as one thing that is done at once.
import { branchesOf, type Entity } from '../../quest.ts';
import type { Effect } from '../../story.ts';
import type { Budget } from '../budget.ts';
import { ALWAYS, all, musts, not, type Formula } from '../formula.ts';
import type { Ledger } from './ledger.ts';
import type { Amount } from './model.ts';

interface Upshot {
  amounts: Amount[];
  /** Where the player is sent. */
  to: Entity | null;
  ends: boolean;
}

interface Option extends Upshot {
  choice: number | null;
  /** What must hold, beside its branch being spoken, for it to go this way. */
  offered: Formula;
}

export interface Line extends Option {
  branch: number;
  /** What must hold for its branch to be the one that is spoken. */
  selected: Formula;
  /** The same, leaving out the earlier branches that speaking them often enough puts an end to. */
  lasting: Formula;
}

export interface Script {
  ledger: Ledger;
  budget: Budget;
  entityCalled: (id: string) => Entity | undefined;
}

function upshotOf({ ledger, entityCalled }: Script, effects: readonly Effect[]): Upshot {
  const upshot: Upshot = { amounts: [], to: null, ends: false };
  for (const effect of effects) {
    if (effect.type === 'end') return { ...upshot, ends: true };
    if (effect.type === 'warp') upshot.to = entityCalled(effect.to) ?? upshot.to;
    else
      upshot.amounts.push(
        ...ledger.amount(effect.token, effect.type === 'give' ? effect.count : -effect.count),
      );
  }
  return upshot;
}

export function linesOf(script: Script, entity: Entity): Line[] {
  const { ledger, budget } = script;
  const branches = branchesOf(entity).map(({ when, effects, choices }) => {
    budget.spend((1 + choices.length) * (1 + effects.length) * 20);
    const own = upshotOf(script, effects);
    const chosen = (own.ends ? [] : choices).map((choice, index): Option => ({
      ...upshotOf(script, [...effects, ...choice.effects]),
      choice: index,
      offered: ledger.when(choice.when, own.amounts),
    }));
    const unchosen: Option = {
      ...own,
      choice: null,
      offered: all(chosen.map(({ offered }) => not(offered))),
    };
    return { holds: ledger.when(when), options: [...chosen, unchosen] };
  });
  const given = new Set(
    branches.flatMap(({ options }) =>
      options.flatMap(({ amounts }) => amounts.flatMap(({ token, amount }) => (amount > 0 ? token : []))),
    ),
  );

  const earlier: Formula[] = [];
  const stubborn: Formula[] = [];
  return branches.flatMap(({ holds, options }, branch) => {
    const [selected, lasting] = [all([...earlier, holds]), all([...stubborn, holds])];
    budget.spend(2 * selected.size);
    const needed = musts(holds).flatMap(({ token, has }) => (has && !given.has(token) ? token : []));
    const wearsOut = options.some(
      ({ offered, to, ends, amounts }) =>
        offered === ALWAYS && !to && !ends && amounts.some(({ token }) => needed.includes(token)),
    );
    earlier.push(not(holds));
    if (!wearsOut) stubborn.push(not(holds));
    return options.map((option) => ({ ...option, branch, selected, lasting }));
  });
}
