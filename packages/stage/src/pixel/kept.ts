// Art that is made when it is first needed, and then shared by every game on the page.
import { makeInSlice, type Steps } from '../view/slices.ts';

/** Makes a thing at the first call, as one step of a rehearsal, and keeps it. */
export function once<Made>(make: () => Made): () => Made {
  let kept: Made | undefined;
  return () => (kept ??= makeInSlice(make));
}

/** Like `once`, but a rehearsal may stop after any step, and the next call carries on from there. */
export function onceInSteps<Made>(make: () => Steps<Made>): () => Made {
  let steps: Steps<Made> | undefined;
  let last: IteratorResult<void, Made> | undefined;

  function step(): IteratorResult<void, Made> {
    const begun = steps ?? make();
    // Steps that have thrown cannot go on, so the next call must begin again.
    steps = undefined;
    const result = begun.next();
    steps = begun;
    return result;
  }

  return () => {
    while (!last?.done) last = makeInSlice(step);
    return last.value;
  };
}

/** Makes something of each item, a step for each. */
export function* mapInSteps<Item, Made>(items: readonly Item[], make: (item: Item) => Made): Steps<Made[]> {
  const made: Made[] = [];
  for (const item of items) {
    yield;
    made.push(make(item));
  }
  return made;
}
