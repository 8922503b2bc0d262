import type { Adventure } from '@pocket-arcade/core/adventure';
import { Keys, useShell } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';

/** The letters of a standard gamepad's buttons, by their numbers. */
const PAD_LETTERS = 'ABXY';

/** What to press for a button of the rules, or for the map, on the device in hand. A finger needs no telling. */
export function Hint({ of }: { of: Adventure['button'] | 'map' }): ReactElement | null {
  const { title, shown } = useShell();
  const [action = '', binding] =
    Object.entries(title.controls.bindings).find(([name, { button = name }]) => button === of) ?? [];
  const letter = PAD_LETTERS[binding?.pad?.[0] ?? -1];
  if (shown.device === 'touch' || shown.pilot !== 'person') return null;
  return (
    <span className="hint" aria-hidden>
      {shown.device === 'keys' ? (
        <Keys actions={[action]} />
      ) : (
        <span className="pa-keys">
          <kbd>{letter}</kbd>
        </span>
      )}
    </span>
  );
}
