// Keeps a first picture from being one long task. It is rehearsed out of sight until all that it needs is made.

const SLICE_MILLISECONDS = 8;

/** Thrown through a painter, which is called again from its start. */
const OUT_OF_TIME = Symbol('out of time');

/** Makes something too dear for one slice, and yields wherever the work may be put down. */
export type Steps<Made> = Generator<void, Made, void>;

let slice: { endsAt: number; hasWorked: boolean } | null = null;

/**
 * Makes something dear that will be kept, such as a baked picture or a sprite. In a rehearsal whose time is
 * up it does not return, so call it before changing anything that a second call would change again.
 */
export function makeInSlice<Made>(make: () => Made): Made {
  if (slice?.hasWorked && performance.now() > slice.endsAt) throw OUT_OF_TIME;
  const outer = slice;
  // What is begun is finished, with whatever it needs in turn.
  slice = null;
  try {
    return make();
  } finally {
    slice = outer && { ...outer, hasWorked: true };
  }
}

/** Runs as much of a task as fits in a slice, and says whether it found nothing left to make. */
export function rehearse(task: () => void): boolean {
  slice = { endsAt: performance.now() + SLICE_MILLISECONDS, hasWorked: false };
  try {
    task();
    return !slice.hasWorked;
  } catch (thrown) {
    if (thrown !== OUT_OF_TIME) throw thrown;
    return false;
  } finally {
    slice = null;
  }
}
