// Where the player can go from a node with the counts that they have. It grows as ways open.
import type { Budget } from './budget.ts';
import { isTrue } from './formula.ts';
import type { Position } from './horizon.ts';
import type { Model, Move } from './model/model.ts';

export interface Ground {
  /** The nodes that can be reached, in the order found. */
  ahead: readonly number[];
  /** Whether the player can go to a node and come back. */
  isHome: (node: number) => boolean;
  /** Whether they can go anywhere that they cannot come back from. */
  hasExit(): boolean;
  /** The links that lead to such places, one for each. */
  exits(): Move[];
  /** Takes in whatever has opened since. No way may have closed. */
  grow(): void;
}

export function standOn(model: Model, budget: Budget, { node, counts }: Position): Ground {
  budget.spend(model.nodes);
  const [AHEAD, BEHIND] = [1, 2];
  const marks = new Uint8Array(model.nodes);
  const isHome = (other: number): boolean => marks[other] === (AHEAD | BEHIND);
  let homes = 0;

  function sweep(
    mark: number,
    end: 'from' | 'to',
    linksAt: readonly Move[][],
  ): { found: number[]; grow(): void } {
    const found: number[] = [];
    let links: Move[] = [];
    function enter(next: number): void {
      marks[next] = (marks[next] ?? 0) | mark;
      if (isHome(next)) homes += 1;
      found.push(next);
      for (const link of linksAt[next] ?? []) links.push(link);
    }
    enter(node);
    return {
      found,
      grow() {
        const closed: Move[] = [];
        for (const link of links) {
          budget.spend(1 + link.when.size);
          if ((marks[link[end]] ?? 0) & mark) continue;
          if (isTrue(link.when, counts)) enter(link[end]);
          else closed.push(link);
        }
        links = closed;
      },
    };
  }

  const [forward, backward] = [sweep(AHEAD, 'to', model.linksFrom), sweep(BEHIND, 'from', model.linksTo)];
  const hasExit = (): boolean => forward.found.length > homes;
  const ground: Ground = {
    ahead: forward.found,
    isHome,
    hasExit,
    exits() {
      const inner = hasExit() ? forward.found.filter((each) => isHome(each) || each === model.map) : [];
      const links = inner.flatMap((each) => model.linksFrom[each] ?? []);
      budget.spend(4 * links.length);
      const leaving = links.filter(({ to, when }) => !isHome(to) && to !== model.map && isTrue(when, counts));
      return [...new Map(leaving.map((link) => [link.to, link])).values()];
    },
    grow() {
      forward.grow();
      backward.grow();
    },
  };
  ground.grow();
  return ground;
}
