/** Shares of the full resolution, along each side. */
const SHARES = [1, 0.75, 0.55, 0.4, 0.3];
/** A screen that is held to 30 frames a second, to save power, is not slow. */
const SLOW_MILLISECONDS = 36;
const QUICK_MILLISECONDS = 20;
/** A verdict comes after this many frames or this much time, whichever is first. */
const TRIAL = { frames: 40, milliseconds: 4000 };
/** One long stall is the page's doing, and counts for no more than this. */
const LONGEST_MILLISECONDS = 400;

export interface Resolution {
  share(): number;
  /** Takes the duration of a frame. */
  time(milliseconds: number): void;
}

/** Lowers the resolution while frames are slow, and raises it when they have been quick for a while. */
export function createResolution(): Resolution {
  let level = 0;
  let frames = 0;
  let total = 0;
  let quickTrials = 0;
  /** It doubles with each fall, so that the picture does not keep going up and down. */
  let patience = 1;
  return {
    share: () => SHARES[level] ?? 1,
    time(milliseconds) {
      frames += 1;
      total += Math.min(milliseconds, LONGEST_MILLISECONDS);
      if (frames < TRIAL.frames && total < TRIAL.milliseconds) return;
      const mean = total / frames;
      frames = total = 0;
      quickTrials = mean < QUICK_MILLISECONDS ? quickTrials + 1 : 0;
      if (mean > SLOW_MILLISECONDS && level < SHARES.length - 1) {
        level += 1;
        patience *= 2;
      } else if (quickTrials >= patience && level > 0) {
        level -= 1;
        quickTrials = 0;
      }
    },
  };
}
