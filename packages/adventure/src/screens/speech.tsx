import type { Snapshot } from '@pocket-arcade/core/adventure';
import { useShell } from '@pocket-arcade/stage';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { inWords } from '../words.ts';
import { pagesOf } from './captions.ts';

type Said = NonNullable<Snapshot['speech']>;

/** Speech that is longer than this comes a caption at a time, at the pace that the rules allow for reading. */
const LONG_LETTERS = 110;
const MILLISECONDS_A_LETTER = 58;

interface SpeechProps {
  said: Said;
  isLow: boolean;
  isPaused: boolean;
  face: ReactNode;
}

function Speech({ said, isLow, isPaused, face }: SpeechProps): ReactElement {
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
      {face}
      <p key={page} dir="auto">
        {page}
      </p>
    </div>
  );
}

/** For a `Hud`: the room's name, and words that go by themselves. */
export function PassingWords({ isLow, face }: Pick<SpeechProps, 'isLow' | 'face'>): ReactElement {
  const { shown, t } = useShell();
  const { room, speech } = shown.snapshot as Snapshot;
  return (
    <>
      {room && (
        <p key={room} className="place" dir="auto">
          {inWords(t, room)}
        </p>
      )}
      {speech && (
        <Speech
          key={`said ${speech.text}`}
          said={{ ...speech, text: inWords(t, speech.text) }}
          isLow={isLow}
          isPaused={shown.phase === 'paused'}
          face={face}
        />
      )}
    </>
  );
}
