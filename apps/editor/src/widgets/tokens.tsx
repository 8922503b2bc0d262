import { STORY_LIMITS, keyTokens, type Quest, type Token } from '@pocket-arcade/core';
import { EyeOff, Gem, Minus, Plus, Settings2 } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { spriteOf } from '../canvas/pictures.ts';
import { ensureSpace } from '../commands/kit.ts';
import { createThing } from '../document/edits.ts';
import { faultOfName, isBuiltIn, namesIn, renamed, withAdded, withReplaced } from '../document/kit.ts';
import { createToken, tokenNamed, type Hand } from '../document/tokens.ts';
import { editQuest, inOneStep, retype } from '../state/document.ts';
import { openDialog, useView } from '../state/view.ts';
import { Chooser, type Option } from './chooser.tsx';
import { FlagInput, NameInput, NumberInput } from './fields.tsx';
import { LookInput, pictureOfLook } from './looks.tsx';
import { Picture } from './picture.tsx';

function pictureOfToken(quest: Quest, token: string): HTMLCanvasElement {
  return spriteOf(createThing('item', { token }), quest).canvas;
}

/** A token by its picture and its name. One that the world does not have is marked. */
export function TokenName({ quest, name }: { quest: Quest; name: string }): ReactElement {
  const token = tokenNamed(quest, name);
  const isKnown = token !== undefined || isBuiltIn('token', name);
  return (
    <>
      {token?.secret ? (
        <EyeOff aria-hidden />
      ) : (
        isKnown && <Picture source={pictureOfToken(quest, name)} className="look" />
      )}
      <span className={isKnown ? undefined : 'missing'}>
        {isKnown ? name : name ? `${name} (no such token)` : 'Choose…'}
      </span>
    </>
  );
}

interface ChooserProps extends Pick<
  ComponentProps<typeof Chooser>,
  'id' | 'className' | 'name' | 'children'
> {
  quest: Quest;
  onChoose: (token: string) => void;
}

/** Picks a token from the world's, or makes one on the spot. */
export function TokenChooser({ quest, onChoose, ...face }: ChooserProps): ReactElement {
  function optionOf(name: string): Option {
    const look = tokenNamed(quest, name)?.secret
      ? { icon: EyeOff, detail: 'secret' }
      : { picture: () => pictureOfToken(quest, name) };
    return { label: name, ...look, choose: () => onChoose(name) };
  }

  function create(name: string, secret: boolean): void {
    if (!ensureSpace(quest, 'token')) return;
    inOneStep(() => {
      editQuest((world) => withAdded(world, 'token', createToken(world, name, secret)));
      onChoose(name);
    });
  }

  function more(typed: string): Option[] {
    if (!typed)
      return [{ label: 'All tokens…', icon: Settings2, choose: () => openDialog({ type: 'tokens' }) }];
    if (faultOfName(quest, 'token', typed)) return [];
    return [
      { label: `New “${typed}”`, detail: 'to carry', icon: Gem, choose: () => create(typed, false) },
      {
        label: `New secret “${typed}”`,
        detail: 'to remember',
        icon: EyeOff,
        choose: () => create(typed, true),
      },
    ];
  }

  return (
    <Chooser
      {...face}
      label="Tokens"
      placeholder="Find a token, or name a new one"
      invitesTyping={!quest.tokens}
      longest={STORY_LIMITS.name}
      options={() => [...namesIn(quest, 'token'), ...keyTokens()].map(optionOf)}
      more={more}
    />
  );
}

/** The fields of the token at a place in the world's list. */
export function TokenFields({
  quest,
  token,
  index,
}: {
  quest: Quest;
  token: Token;
  index: number;
}): ReactElement {
  const isInDialog = useView(({ dialog }) => dialog?.type === 'tokens');
  const change = (changes: Partial<Token>, typed?: string): void =>
    editQuest((world) => withReplaced(world, 'token', index, { ...token, ...changes }), typed);
  return (
    <>
      <NameInput
        label={isInDialog ? 'Name' : 'Its name'}
        value={token.name}
        faultOf={(name) => faultOfName(quest, 'token', name, index)}
        onChange={(name) => retype((world) => renamed(world, 'token', index, name), `token ${index}`)}
      />
      <LookInput
        quest={quest}
        label="Picture"
        role="thing"
        value={token.look}
        usual={{ label: 'Pouch', picture: () => pictureOfLook(quest, 'pouch') }}
        onChange={(look) => change({ look })}
      />
      <NumberInput
        label="At most"
        value={token.most}
        lowest={1}
        highest={STORY_LIMITS.count}
        onChange={(most) => change({ most }, `most ${index}`)}
      />
      <FlagInput label="Secret" value={token.secret} onChange={(secret) => change({ secret })} />
    </>
  );
}

interface HandProps {
  quest: Quest;
  tokens: readonly string[];
  hand: Hand;
  onChange: (hand: Hand) => void;
}

/** A press puts a token in the hand or takes it out. One that can be had more than once has a count too. */
export function HandInput({ quest, tokens, hand, onChange }: HandProps): ReactElement {
  return (
    <div className="hand" role="group" aria-label="In hand">
      <span className="quiet">In hand</span>
      {tokens.map((name) => {
        const [count, most] = [hand.get(name) ?? 0, tokenNamed(quest, name)?.most ?? STORY_LIMITS.count];
        const set = (next: number): void => onChange(new Map(hand).set(name, next));
        return (
          <span key={name} className="chip" data-on={count > 0}>
            <Button className="chosen" aria-pressed={count > 0} onPress={() => set(count > 0 ? 0 : 1)}>
              <TokenName quest={quest} name={name} />
            </Button>
            {most > 1 && count > 0 && (
              <>
                <Button className="nudge" aria-label={`Fewer of ${name}`} onPress={() => set(count - 1)}>
                  <Minus aria-hidden />
                </Button>
                <output>{count}</output>
                <Button
                  className="nudge"
                  aria-label={`More of ${name}`}
                  onPress={() => set(Math.min(count + 1, most))}
                >
                  <Plus aria-hidden />
                </Button>
              </>
            )}
          </span>
        );
      })}
    </div>
  );
}
