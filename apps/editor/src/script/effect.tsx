// An effect as a line of a script.
import { LONGEST_MESSAGE, type Effect, type Quest } from '@pocket-arcade/core';
import { Crosshair, Flag, Gift, HandCoins, Route, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { askForDestination } from '../commands/warps.ts';
import { edit, inOneStep } from '../state/document.ts';
import { setView, useView } from '../state/view.ts';
import { AmountInput } from '../widgets/conditions.tsx';
import { TargetChooser } from '../widgets/targets.tsx';
import { Words, type Change } from './lines.tsx';

export const EFFECT_ICONS: Record<Effect['type'], LucideIcon> = {
  give: Gift,
  take: HandCoins,
  warp: Route,
  end: Flag,
};
const VERBS = [
  ['give', 'Give'],
  ['take', 'Take'],
] as const;

/** The script steps aside while a place is picked, and then comes back. */
function pickPlace(onPicked: (id: string) => void): void {
  const { dialog } = useView.getState();
  setView({ dialog: null });
  askForDestination('', ({ quest, id }) => {
    inOneStep(() => {
      edit(quest);
      onPicked(id);
    });
    setView({ dialog });
  });
}

export function EffectWords({
  quest,
  line,
  effect,
  onChange,
}: {
  quest: Quest;
  line: string;
  effect: Effect;
  onChange: Change<Effect>;
}): ReactElement {
  if (effect.type === 'warp') {
    const leadTo = (to: string): void => onChange({ ...effect, to });
    return (
      <div className="clause">
        Send the player to
        <span className="chip">
          <TargetChooser
            quest={quest}
            value={effect.to}
            onChoose={leadTo}
            others={[{ label: 'Pick a place', icon: Crosshair, choose: () => pickPlace(leadTo) }]}
          />
        </span>
      </div>
    );
  }
  if (effect.type !== 'end') {
    return (
      <div className="clause">
        <span className="chip">
          <AmountInput
            quest={quest}
            value={effect}
            verbs={VERBS}
            onChange={(next, isTyped) => onChange(next, isTyped ? line : undefined)}
          />
        </span>
      </div>
    );
  }
  return (
    <div className="the-end">
      <label>
        The end
        <input
          className="input"
          placeholder="Its title"
          maxLength={LONGEST_MESSAGE}
          data-line={line}
          value={effect.title}
          onChange={({ target }) => onChange({ ...effect, title: target.value }, `${line} title`)}
        />
      </label>
      <Words
        aria-label="Last words"
        placeholder="Its last words"
        maxLength={LONGEST_MESSAGE}
        value={effect.text}
        onChange={({ target }) => onChange({ ...effect, text: target.value }, `${line} text`)}
      />
    </div>
  );
}
