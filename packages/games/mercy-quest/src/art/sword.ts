import { BLUE, GOLD, INK, SKIN, STEEL, layered, remembered, shaded } from '@pocket-arcade/adventure';
import { outlined, type Sprite } from '@pocket-arcade/stage';

const SWING_PIXELS = 52;

/**
 * The sword and the streak behind it, about the hero's middle. It points `eighths` of a turn
 * clockwise from the right.
 */
export const swing: (eighths: number, streakRadians: number) => Sprite = remembered(
  (eighths, streakRadians) => {
    const angle = (eighths * Math.PI) / 4;
    const at = (choose: (along: number, side: number) => string | false): Sprite =>
      shaded(SWING_PIXELS, SWING_PIXELS, (column, row) => {
        const [x, y] = [column - SWING_PIXELS / 2 + 0.5, row - SWING_PIXELS / 2 + 0.5];
        return choose(x * Math.cos(angle) + y * Math.sin(angle), y * Math.cos(angle) - x * Math.sin(angle));
      });
    const streak = at((along, side) => {
      const behind = -Math.atan2(side, along) / streakRadians;
      const out = Math.hypot(along, side);
      return (
        behind > 0 && behind < 1 && out < 22 && out > 13 + 9 * behind && (out > 19.5 ? INK.white : BLUE.light)
      );
    });
    const blade = at((along, side) => {
      const wide = Math.abs(side);
      if (along < 8.2) return along > 4 && wide < 1 && SKIN.mid;
      if (along < 10) return wide < 3.2 && GOLD.mid;
      return wide < Math.min(1.45, (22 - along) / 2) && (side > 0 ? INK.white : STEEL.mid);
    });
    return layered(SWING_PIXELS, SWING_PIXELS, [streak, 0, 0], [outlined(blade), -1, -1]);
  },
);
