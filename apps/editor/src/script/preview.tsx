import type { Branch, Effect, Quest } from '@pocket-arcade/core';
import { LETTERING, PAPER } from '@pocket-arcade/mercy-quest/painters';
import { ChevronRight, Play, RotateCcw } from 'lucide-react';
import { useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { flushSync } from 'react-dom';
import { pictureOfLevel } from '../canvas/pictures.ts';
import type { Thing } from '../document/board.ts';
import { thingById } from '../document/board-of.ts';
import { nameOfThing } from '../document/names.ts';
import { Picture } from '../widgets/picture.tsx';
import { HandInput } from '../widgets/tokens.tsx';
import { Box, Paper } from './box.tsx';
import type { Cue, Scene } from './rehearsal.ts';
import './preview.css';

/** How many cells round the speaker are shown behind the box. */
const SETTING = { width: 9, height: 13 };

/** The box has the game's colours, in either theme. */
const COLOURS = {
  '--paper': PAPER.light,
  '--paper-mid': PAPER.mid,
  '--paper-dark': PAPER.dark,
  '--paper-wood': PAPER.wood,
  '--paper-ink': PAPER.ink,
  '--paper-red': PAPER.red,
  '--cream': LETTERING.light,
  '--gold': LETTERING.gold,
  '--night': LETTERING.shadow,
} as CSSProperties;

function describe(quest: Quest, effect: Effect): string {
  if (effect.type === 'end') return 'The game ends';
  if (effect.type !== 'warp') return `${effect.type === 'give' ? '+' : '−'}${effect.count} ${effect.token}`;
  const target = thingById(quest, effect.to);
  return `Sent to ${target ? nameOfThing(target) : 'nowhere'}`;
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
  const isOver = !shown && choices.length === 0;
  const [setting] = useState(() => {
    const [x, y] = speaker.cell;
    return pictureOfLevel(quest, Infinity, {
      ...SETTING,
      x: x - (SETTING.width >> 1),
      y: y - (SETTING.height >> 2),
    });
  });

  /** The button that was pressed may go, so the keys pass to the one that follows. */
  function step(to: Cue): void {
    flushSync(() => onCue(to));
    stage.current?.querySelector<HTMLElement>('.onward')?.focus();
  }

  return (
    <section className="rehearsal" aria-label="Preview" style={COLOURS}>
      <div className="setting">
        <Picture source={setting} className="scenery" />
        <div ref={stage} className="stage" aria-live="polite">
          {done.length > 0 && (
            <p className="done">{done.map((effect) => describe(quest, effect)).join(' · ')}</p>
          )}
          {spot && !isOver && (
            <Box
              quest={quest}
              speaker={speaker}
              page={shown?.page}
              onward={
                next && (
                  <Button className="onward next" aria-label="Next" onPress={() => step(next)}>
                    <ChevronRight aria-hidden />
                  </Button>
                )
              }
            >
              {choices.map((choice) => (
                <Button
                  key={choice}
                  className="onward answer"
                  onPress={() => step({ hand: cue.hand, spot: { ...spot, choice } })}
                >
                  <Play aria-hidden />
                  {branches[spot.branch]?.choices[choice]?.text || '…'}
                </Button>
              ))}
            </Box>
          )}
          {last?.type === 'end' && (
            <Paper>
              <strong className="who">{last.title || 'The end'}</strong>
              <p dir="auto">{last.text}</p>
            </Paper>
          )}
          {!spot && (
            <p className="done">Nothing is said{tokens.length > 0 ? ' with these tokens' : ' yet'}</p>
          )}
          {spot && isOver && (
            <Button
              className="button outlined onward"
              onPress={() => step({ hand: last?.type === 'end' ? new Map() : hand })}
            >
              <RotateCcw aria-hidden />
              {last?.type === 'end' ? 'From the start' : 'Talk again'}
            </Button>
          )}
        </div>
      </div>
      {tokens.length > 0 && (
        <HandInput quest={quest} tokens={tokens} hand={hand} onChange={(other) => onCue({ hand: other })} />
      )}
    </section>
  );
}
