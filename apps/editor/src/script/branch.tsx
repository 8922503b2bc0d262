import { LONGEST_MESSAGE, STORY_LIMITS, type Branch, type Choice } from '@pocket-arcade/core';
import { ChevronRight, CopyPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ConditionsInput } from '../widgets/conditions.tsx';
import { newChoice, shadowOver } from './draft.ts';
import { LineMenu, Words, andTypeIn, isEnter, type Change } from './lines.tsx';
import { Adder, Adders, PassageLines, lineOf, type Desk } from './passage.tsx';

interface ChoiceProps {
  desk: Desk;
  branch: number;
  choices: readonly Choice[];
  index: number;
  onChange: Change<readonly Choice[]>;
}

function ChoiceLines({ desk, branch, choices, index, onChange }: ChoiceProps): ReactElement {
  const choice = choices[index] ?? newChoice();
  const spot = { branch, choice: index };
  const line = lineOf(spot, 'text');
  const change: Change<Partial<Choice>> = (changes, typed) =>
    onChange(choices.with(index, { ...choice, ...changes }), typed);
  const conditions = (
    <ConditionsInput
      quest={desk.quest}
      value={choice.when}
      invitation="Only if"
      onChange={(when, typed) => change({ when }, typed && `${line} ${typed}`)}
    />
  );
  const passage = { desk, spot, passage: choice, onChange: change };
  return (
    <div className="choice" role="group" aria-label={`Choice ${index + 1}`}>
      <div className="line" onFocus={() => desk.show({ branch, choice: null }, Infinity)}>
        <ChevronRight aria-hidden />
        <Words
          aria-label="The player's answer"
          placeholder="The player's answer"
          maxLength={LONGEST_MESSAGE}
          data-line={line}
          value={choice.text}
          onChange={({ target }) => change({ text: target.value }, line)}
          onKeyDown={(event) => isEnter(event) && andTypeIn(lineOf(spot, 0), () => event.preventDefault())}
        />
        <LineMenu name={`choice ${index + 1}`} items={choices} index={index} onChange={onChange} />
      </div>
      <div className="consequence">
        {choice.when.length > 0 && (
          <div className="clause">
            <span className="quiet">Offered if the player</span>
            {conditions}
          </div>
        )}
        <PassageLines {...passage} prompt="The reply, if any" />
        <Adders {...passage}>{choice.when.length === 0 && conditions}</Adders>
      </div>
    </div>
  );
}

interface Props {
  desk: Desk;
  branches: readonly Branch[];
  index: number;
  branch: Branch;
  prompt: string;
  onChange: Change<readonly Branch[]>;
}

export function BranchLines({ desk, branches, index, branch, prompt, onChange }: Props): ReactElement {
  const { when, choices } = branch;
  const spot = { branch: index, choice: null };
  const change: Change<Partial<Branch>> = (changes, typed) =>
    onChange(branches.with(index, { ...branch, ...changes }), typed);
  const shadow = shadowOver(branches, index);
  const passage = { desk, spot, passage: branch, onChange: change };
  const duplicate = {
    label: 'Duplicate',
    icon: CopyPlus,
    isDisabled: branches.length >= STORY_LIMITS.branches,
    choose: () => onChange(branches.toSpliced(index, 0, branch)),
  };
  const addChoice = (): void =>
    andTypeIn(lineOf({ branch: index, choice: choices.length }, 'text'), () =>
      change({ choices: [...choices, newChoice()] }),
    );
  return (
    <li className="branch" data-spoken={desk.scene.spot?.branch === index}>
      <div role="group" aria-label={`Branch ${index + 1}`}>
        <div className="line heading">
          <span className="branch-number">{index + 1}</span>
          <div className="clause">
            <strong>
              {when.length > 0
                ? `${index > 0 ? 'Or if' : 'If'} the player`
                : index > 0
                  ? 'Otherwise'
                  : 'Always'}
            </strong>
            <ConditionsInput
              quest={desk.quest}
              value={when}
              invitation="Only if"
              onChange={(next, typed) => change({ when: next }, typed && `${index} ${typed}`)}
            />
          </div>
          <LineMenu
            name={`branch ${index + 1}`}
            items={branches}
            index={index}
            others={[duplicate]}
            onChange={onChange}
          />
        </div>
        <div className="body">
          {shadow >= 0 && (
            <p className="caution">This is never spoken, as branch {shadow + 1} comes first. Move it up.</p>
          )}
          <PassageLines {...passage} prompt={prompt} />
          <Adders {...passage}>{choices.length === 0 && <Adder onPress={addChoice}>Choice</Adder>}</Adders>
          {choices.map((_, place) => (
            <ChoiceLines
              key={place}
              desk={desk}
              branch={index}
              choices={choices}
              index={place}
              onChange={(next, typed) => change({ choices: next }, typed)}
            />
          ))}
          {choices.length > 0 && choices.length < STORY_LIMITS.choices && (
            <div className="adders">
              <Adder onPress={addChoice}>Another choice</Adder>
            </div>
          )}
        </div>
      </div>
    </li>
  );
}
