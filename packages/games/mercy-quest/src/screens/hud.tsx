import { FIGURES, Pixels, bell, sign } from '@pocket-arcade/adventure';
import type { Mercy, Snapshot } from '@pocket-arcade/core/mercy-quest';
import type { SlotProps, Sprite } from '@pocket-arcade/stage';
import { useEffect, useState, type ReactElement } from 'react';
import { mourner } from '../art/boss.ts';
import { creature, ghost } from '../art/creatures.ts';
import { ghostly } from '../palette.ts';
import type { Text } from '../text.ts';
import { pagesOf } from '../wording.ts';

type Said = NonNullable<Snapshot['speech']>;

/** Speech that is longer than this comes a caption at a time, at the pace that the rules allow for reading. */
const LONG_LETTERS = 110;
const MILLISECONDS_A_LETTER = 58;
/** More half hearts than this reach into the place that speech has at the top. */
const FEW_HALVES = 8;

function faceOf({ voice, species }: Said): Sprite {
  if (voice === 'boss') return mourner('weeping', 0);
  if (!species) return voice === 'sign' ? sign() : bell(0);
  return voice === 'ghost' ? ghost(species, false, 1) : creature(species, 'glad', false, 1, 0);
}

function Speech({ said, isLow, isPaused }: { said: Said; isLow: boolean; isPaused: boolean }): ReactElement {
  const [turns, setTurns] = useState(0);
  const pages = said.text.length > LONG_LETTERS ? pagesOf(said.text) : [said.text];
  const page = pages[turns % pages.length] ?? '';
  const isStill = isPaused || pages.length < 2;

  useEffect(() => {
    if (isStill) return undefined;
    const timer = setTimeout(() => setTurns(turns + 1), page.length * MILLISECONDS_A_LETTER);
    return () => clearTimeout(timer);
  }, [turns, page, isStill]);

  return (
    <div className="speech" data-voice={said.voice} data-low={isLow}>
      <Pixels sprite={faceOf(said)} palette={said.voice === 'ghost' ? ghostly() : FIGURES} />
      <p key={page} dir="auto">
        {page}
      </p>
    </div>
  );
}

export function Hud({ snapshot, phase }: SlotProps<Mercy, Text>): ReactElement {
  const { room, speech, isHigh, boss, mostHealth } = snapshot;
  const isLow = isHigh || boss !== null || mostHealth > FEW_HALVES;
  return (
    <div className="whole">
      {room && (
        <p key={room} className="place" dir="auto">
          {room}
        </p>
      )}
      {speech && (
        <Speech key={`said ${speech.text}`} said={speech} isLow={isLow} isPaused={phase === 'paused'} />
      )}
    </div>
  );
}
