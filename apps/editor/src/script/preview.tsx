import { linkKind, type Branch, type Effect, type Page, type Quest } from '@pocket-arcade/core';
import { SILKSCREEN, SILKSCREEN_ACCENTS, SILKSCREEN_FAMILY } from '@pocket-arcade/stage';
import { RotateCcw } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { flushSync } from 'react-dom';
import { spriteOf } from '../canvas/pictures.ts';
import type { Thing } from '../document/board.ts';
import { thingById } from '../document/board-of.ts';
import { nameOfThing, ownNameOf } from '../document/names.ts';
import { Picture } from '../widgets/picture.tsx';
import { HandInput } from '../widgets/tokens.tsx';
import { WorkPicture } from '../widgets/works.tsx';
import type { Cue, Scene } from './rehearsal.ts';

function describe(quest: Quest, effect: Effect): string {
  if (effect.type === 'end') return 'The game ends';
  if (effect.type !== 'warp') return `${effect.type === 'give' ? '+' : '−'}${effect.count} ${effect.token}`;
  const target = thingById(quest, effect.to);
  return `Sent to ${target ? nameOfThing(target) : 'nowhere'}`;
}

function Trimmings({ quest, page: { link, work: id } }: { quest: Quest; page: Page }): ReactElement {
  const work = quest.works?.find((each) => each.id === id);
  return (
    <>
      {work && (
        <div className="shown-work">
          <WorkPicture work={work} />
          <strong>{work.title}</strong>
          {work.summary && <p>{work.summary}</p>}
        </div>
      )}
      {link && linkKind(link.url) && (
        <p className="shown-link">
          {link.label} <small>{link.url}</small>
        </p>
      )}
    </>
  );
}

interface Props {
  quest: Quest;
  speaker: Thing;
  branches: readonly Branch[];
  /** The tokens that the conversation names. */
  tokens: readonly string[];
  cue: Cue;
  scene: Scene;
  onCue: (cue: Cue) => void;
}

/** The conversation in the game's box, to be stepped through with any tokens in hand. */
export function Preview({ quest, speaker, branches, tokens, cue, scene, onCue }: Props): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  const { spot, shown, choices, done, hand, next } = scene;
  const last = done.at(-1);
  const name = ownNameOf(speaker);

  useEffect(() => {
    const life = new AbortController();
    for (const font of [SILKSCREEN, ...SILKSCREEN_ACCENTS]) font.lend(document, life.signal);
    return () => life.abort();
  }, []);

  /** The button that was pressed may go, so the keys pass to the one that follows. */
  function step(to: Cue): void {
    flushSync(() => onCue(to));
    stage.current?.querySelector<HTMLElement>('.onward')?.focus();
  }

  return (
    <section className="rehearsal" aria-label="Preview">
      <div ref={stage} className="stage" aria-live="polite">
        {(shown || choices.length > 0) && spot ? (
          <div className="box" style={{ fontFamily: SILKSCREEN_FAMILY }}>
            <Picture source={spriteOf(speaker, quest).canvas} className="look" />
            <div>
              {name && <strong className="who">{name}</strong>}
              <p dir="auto">{shown?.page.text}</p>
              {shown && <Trimmings quest={quest} page={shown.page} />}
              {choices.map((choice) => (
                <Button
                  key={choice}
                  className="onward answer"
                  onPress={() => step({ hand: cue.hand, spot: { ...spot, choice } })}
                >
                  {branches[spot.branch]?.choices[choice]?.text || '…'}
                </Button>
              ))}
              {next && (
                <Button className="onward next" onPress={() => step(next)}>
                  Next
                </Button>
              )}
            </div>
          </div>
        ) : (
          <div className="over">
            {last?.type === 'end' && (
              <div className="box ending" style={{ fontFamily: SILKSCREEN_FAMILY }}>
                <strong className="who">{last.title}</strong>
                <p dir="auto">{last.text}</p>
              </div>
            )}
            {!spot && <p>Nothing is said{tokens.length > 0 ? ' with these tokens' : ' yet'}.</p>}
            {spot && (
              <Button
                className="button outlined onward"
                onPress={() => step({ hand: last?.type === 'end' ? new Map() : hand })}
              >
                <RotateCcw aria-hidden />
                {last?.type === 'end' ? 'From the start' : 'Talk again'}
              </Button>
            )}
          </div>
        )}
        {done.length > 0 && (
          <p className="done">{done.map((effect) => describe(quest, effect)).join(' · ')}</p>
        )}
      </div>
      {tokens.length > 0 && (
        <HandInput quest={quest} tokens={tokens} hand={hand} onChange={(other) => onCue({ hand: other })} />
      )}
    </section>
  );
}
