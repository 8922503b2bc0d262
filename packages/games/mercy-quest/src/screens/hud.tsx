import { FIGURES, PassingWords, Pixels, bell, sign } from '@pocket-arcade/adventure';
import type { Mercy, Snapshot } from '@pocket-arcade/core/mercy-quest';
import type { SlotProps, Sprite } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { mourner } from '../art/boss.ts';
import { creature, ghost } from '../art/creatures.ts';
import { ghostly } from '../palette.ts';
import type { Text } from '../text.ts';
import { useStoried } from './use-storied.ts';

/** More half hearts than this reach into the place that speech has at the top. */
const FEW_HALVES = 8;

function faceOf({ voice, species }: NonNullable<Snapshot['speech']>): Sprite {
  if (voice === 'boss') return mourner('weeping', 0);
  if (!species) return voice === 'sign' ? sign() : bell(0);
  return voice === 'ghost' ? ghost(species, false, 1) : creature(species, 'glad', false, 1, 0);
}

export function Hud({ snapshot, options }: SlotProps<Mercy, Text>): ReactElement {
  const { speech, isHigh, boss, mostHealth, peaceful } = snapshot;
  const story = useStoried(options);
  // The bell is our own world's.
  const hasFace = speech && !(story && speech.voice === 'narrator');
  return (
    <div className="whole">
      <PassingWords
        isLow={isHigh || boss !== null || (mostHealth > FEW_HALVES && !peaceful)}
        face={
          hasFace && (
            <Pixels sprite={faceOf(speech)} palette={speech.voice === 'ghost' ? ghostly() : FIGURES} />
          )
        }
      />
      {story && <story.StoryHud />}
    </div>
  );
}
