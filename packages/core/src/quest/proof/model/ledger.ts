// The tokens of a model: the world's own, and those that stand for the rest of what a run remembers.
import { entitiesOf, passagesOf, type Entity, type Quest } from '../../quest.ts';
import { keyToken, type Condition } from '../../story.ts';
import { tokensOf } from '../../tokens.ts';
import { NEVER, all, atLeast, not, type Formula } from '../formula.ts';
import type { Amount } from './model.ts';

export interface Ledger {
  most: number[];
  /** The tokens that anything takes. */
  taken: Set<number>;
  /** Adds a token. */
  open(most: number): number;
  /** The flag that is set once an entity is used up. */
  flagOf(entity: Entity): number;
  atLeast(token: number, count?: number): Formula;
  /** Nothing, if the world has no such token. */
  amount(token: string, amount: number): Amount[];
  /** What must hold now for the conditions to hold after the amounts have been added. */
  when(conditions: readonly Condition[] | undefined, amounts?: readonly Amount[]): Formula;
}

export function openLedger(quest: Quest): Ledger {
  const known = tokensOf(quest);
  const most = [...known.values()].map((token) => token.most);
  const flags = new Map<Entity, number>();
  const open = (highest: number): number => most.push(highest) - 1;
  const takenNames = [
    ...entitiesOf(quest, 'door').map(({ colour }) => keyToken(colour)),
    ...quest.entities
      .flatMap(passagesOf)
      .flatMap(({ effects }) => effects)
      .flatMap((effect) => (effect.type === 'take' ? effect.token : [])),
  ];

  function has({ token: name, count }: Condition, amounts: readonly Amount[]): Formula {
    const token = known.get(name);
    if (!token) return NEVER;
    let needed = count;
    for (const { amount } of amounts.filter((each) => each.token === token.index).toReversed())
      if (needed > 0 && needed <= token.most) needed -= amount;
    return atLeast(token.index, needed, token.most);
  }

  return {
    most,
    taken: new Set(takenNames.flatMap((name) => known.get(name)?.index ?? [])),
    open,
    flagOf(entity) {
      const flag = flags.get(entity) ?? open(1);
      flags.set(entity, flag);
      return flag;
    },
    atLeast: (token, count = 1) => atLeast(token, count, most[token] ?? 0),
    amount(name, amount) {
      const token = known.get(name);
      return token ? [{ token: token.index, amount }] : [];
    },
    when: (conditions = [], amounts = []) =>
      all(conditions.map((each) => (each.type === 'has' ? has(each, amounts) : not(has(each, amounts))))),
  };
}
