import { STORY_LIMITS, type Condition, type Quest } from '@pocket-arcade/core';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { NumberInput } from './fields.tsx';
import { TokenChooser, TokenName } from './tokens.tsx';

interface Amount<Verb extends string> {
  type: Verb;
  token: string;
  count: number;
}

interface AmountProps<Verb extends string> {
  quest: Quest;
  value: Amount<Verb>;
  verbs: readonly (readonly [Verb, words: string])[];
  /** What is typed into the count in one go is one undo step. */
  onChange: (value: Amount<Verb>, isTyped?: boolean) => void;
}

/** Reads as "has 2 pie" or "Give 1 coin", and each word can be changed. */
export function AmountInput<Verb extends string>({
  quest,
  value,
  verbs,
  onChange,
}: AmountProps<Verb>): ReactElement {
  return (
    <>
      <select
        className="verb"
        aria-label={verbs.map(([verb]) => verb).join(' or ')}
        value={value.type}
        onChange={({ target }) =>
          onChange({ ...value, type: verbs[target.selectedIndex]?.[0] ?? value.type })
        }
      >
        {verbs.map(([verb, words]) => (
          <option key={verb} value={verb}>
            {words}
          </option>
        ))}
      </select>
      <NumberInput
        label="How many"
        value={value.count}
        lowest={1}
        highest={STORY_LIMITS.count}
        onChange={(count) => onChange({ ...value, count }, true)}
      />
      <TokenChooser
        quest={quest}
        name={`Token: ${value.token}`}
        onChoose={(token) => onChange({ ...value, token })}
      >
        <TokenName quest={quest} name={value.token} />
      </TokenChooser>
    </>
  );
}

const VERBS = [
  ['has', 'has'],
  ['lacks', 'lacks'],
] as const;

interface Props {
  quest: Quest;
  value: readonly Condition[];
  /** What the button that adds the first one says. */
  invitation: string;
  /** How a new one begins. */
  usual?: Condition['type'];
  onChange: (when: readonly Condition[], typed?: string) => void;
}

export function ConditionsInput({ quest, value, invitation, usual = 'has', onChange }: Props): ReactElement {
  return (
    <>
      {value.map((condition, index) => (
        <span key={index} className="chip" role="group" aria-label={`Condition ${index + 1}`}>
          <AmountInput
            quest={quest}
            value={condition}
            verbs={VERBS}
            onChange={(next, isTyped) =>
              onChange(value.with(index, next), isTyped ? `when ${index}` : undefined)
            }
          />
          <Button
            className="nudge"
            aria-label="Remove this condition"
            onPress={() => onChange(value.toSpliced(index, 1))}
          >
            <X aria-hidden />
          </Button>
        </span>
      ))}
      {value.length < STORY_LIMITS.conditions && (
        <TokenChooser
          quest={quest}
          className="adder"
          name={value.length > 0 ? 'And another condition' : invitation}
          onChoose={(token) => onChange([...value, { type: usual, token, count: 1 }])}
        >
          <Plus aria-hidden />
          {value.length > 0 ? 'and' : invitation}
        </TokenChooser>
      )}
    </>
  );
}
