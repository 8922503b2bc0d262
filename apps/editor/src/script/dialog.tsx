import { STORY_LIMITS, isSame, type Branch, type Quest } from '@pocket-arcade/core';
import { Plus } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Thing } from '../document/board.ts';
import { thingById } from '../document/board-of.ts';
import { withChanged } from '../document/edits.ts';
import { nameOfThing } from '../document/names.ts';
import { namedBy } from '../document/references.ts';
import { canSpeak, scriptOf, withScript, type Speaker } from '../document/speech.ts';
import { currentLevel, edit } from '../state/document.ts';
import { Bench } from '../widgets/bench.tsx';
import { TokenChooser } from '../widgets/tokens.tsx';
import { BranchLines } from './branch.tsx';
import { newBranch, padded, pruned } from './draft.ts';
import { andTypeIn, type Change } from './lines.tsx';
import { Adder, lineOf, type Desk } from './passage.tsx';
import { Preview } from './preview.tsx';
import { handFor, rehearse, type Cue } from './rehearsal.ts';
import './script.css';

const PROMPTS: Record<Speaker['kind'], string> = {
  person: 'What they say. Enter begins another page',
  sign: 'What it says. Enter begins another page',
  thing: 'What the player sees. With no words, it acts at once',
  trigger: 'What the player is told. With no words, it acts at once',
};

/** The script as it is on the screen, with its blank lines, for as long as nothing else has changed the speaker. */
function useDraft(thing: Thing, speaker: Speaker): [Branch[], Change<readonly Branch[]>] {
  const [draft, setDraft] = useState<{ of: unknown; branches: readonly Branch[] } | null>(null);
  function change(branches: readonly Branch[], typed?: string): void {
    const kept = pruned(branches);
    if (!isSame(kept, scriptOf(speaker)))
      edit(
        withChanged(currentLevel(), { ...thing, what: withScript(speaker, kept) }),
        typed && `${thing.id} ${typed}`,
      );
    setDraft({ of: thingById(currentLevel(), thing.id)?.what, branches });
  }
  return [padded(draft?.of === speaker ? draft.branches : scriptOf(speaker)), change];
}

function Script({ quest, thing, speaker }: { quest: Quest; thing: Thing; speaker: Speaker }): ReactElement {
  const [branches, change] = useDraft(thing, speaker);
  const [wanted, setCue] = useState<Cue>({ hand: new Map() });
  // While a line is being written, the hand is whatever it takes to come to it.
  const cue =
    wanted.isTyped && wanted.spot ? { ...wanted, hand: handFor(branches, wanted.spot, wanted.hand) } : wanted;
  const scene = rehearse(quest, branches, cue);
  const desk: Desk = {
    quest,
    scene,
    show: (spot, page) => setCue(({ hand }) => ({ hand, spot, page, isTyped: true })),
  };
  const hasSpace = branches.length < STORY_LIMITS.branches;
  const [isNew] = useState(scriptOf(speaker).length === 0);
  useEffect(() => {
    if (isNew) document.querySelector<HTMLElement>('.script textarea')?.focus();
  }, [isNew]);

  function addBranch(index: number, branch: Branch): void {
    andTypeIn(lineOf({ branch: index, choice: null }, 0), () => change(branches.toSpliced(index, 0, branch)));
  }

  return (
    <div className="scriptorium">
      <div className="script">
        <div className="adders">
          {hasSpace && (
            <TokenChooser
              quest={quest}
              className="adder"
              name="If the player has…"
              onChoose={(token) => addBranch(0, newBranch([{ type: 'has', token, count: 1 }]))}
            >
              <Plus aria-hidden />
              If the player has…
            </TokenChooser>
          )}
          {branches.length > 1 && <span className="quiet">The first branch that holds is spoken.</span>}
        </div>
        <ol>
          {branches.map((branch, index) => (
            <BranchLines
              key={index}
              desk={desk}
              branches={branches}
              index={index}
              branch={branch}
              prompt={PROMPTS[speaker.kind]}
              onChange={change}
            />
          ))}
        </ol>
        {hasSpace && branches.every(({ when }) => when.length > 0) && (
          <div className="adders">
            <Adder onPress={() => addBranch(branches.length, newBranch())}>Otherwise</Adder>
          </div>
        )}
      </div>
      <Preview
        quest={quest}
        speaker={thing}
        branches={branches}
        tokens={namedBy([{ ...speaker, when: [] }], 'token')}
        cue={cue}
        scene={scene}
        onCue={setCue}
      />
    </div>
  );
}

export function ScriptDialog({ quest, id }: { quest: Quest; id: string }): ReactElement {
  const thing = thingById(quest, id);
  return (
    <Bench title={thing ? nameOfThing(thing) : 'Conversation'} size="bench">
      {thing && canSpeak(thing.what) && <Script quest={quest} thing={thing} speaker={thing.what} />}
    </Bench>
  );
}
