import { isInstructing, isLevel, type Runner } from '@pocket-arcade/core/butterfly-run';
import { Button, Keys, Lesson, PlayButton, useDevice, type SlotProps } from '@pocket-arcade/stage';
import { useEffect, useState, type ReactElement } from 'react';
import { NAME } from './art/lettering.ts';
import { Lettered } from './screens/lettered.tsx';
import { owned } from './parts.ts';
import type { Text } from './text.ts';
import { describe } from './wording.ts';

type Props = SlotProps<Runner, Text>;

const PROMPTS = {
  jump: { touch: 'tapToJump', gamepad: 'padToJump' },
  goOn: { touch: 'tapToGoOn', gamepad: 'padToGoOn' },
} as const;

/** Where the lesson's finger and words go: under the lane, either way. */
const LESSONS = {
  wide: { from: { x: 262, y: 182 }, at: { x: 160, y: 197 } },
  tall: { from: { x: 196, y: 240 }, at: { x: 104, y: 250 } },
} as const;

/** What the one button does, in the words of the device in hand. */
function Prompt({ t, to }: Pick<Props, 't'> & { to: keyof typeof PROMPTS }): ReactElement {
  const device = useDevice();
  if (device === 'touch' || device === 'gamepad')
    return <span className="prompt">{t(PROMPTS[to][device])}</span>;
  return (
    <span className="prompt">
      <Keys actions={['jump']} />
      {t(to)}
    </span>
  );
}

export function Start({ t, renamed, owner }: Props): ReactElement {
  // Mounting is a long task already, so the name gets one of its own. It still comes before the picture.
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setDue, 0, true);
    return () => clearTimeout(timer);
  }, []);
  const Portrait = owned.get()?.Portrait;
  return (
    <div className="sheet cover">
      {owner && Portrait && <Portrait src={owner.portrait} />}
      <Lettered words={t('name')} isOurs={!renamed} sprite={isDue ? NAME() : null} />
      <p className="tagline edged">{t('tagline')}</p>
      <PlayButton />
    </div>
  );
}

export function Hud({ snapshot, t }: Props): ReactElement {
  const { scene, hearts, retries } = snapshot;
  if (isLevel(scene) && hearts > 0) {
    return (
      <p key={scene + retries} className="banner edged">
        {t(scene)}
      </p>
    );
  }
  return (
    <div className="caption">
      <p>{isInstructing(snapshot) ? t('advice') : describe(snapshot, t)}</p>
      {(hearts > 0 || retries > 0) && <Prompt t={t} to="goOn" />}
    </div>
  );
}

/** A press anywhere jumps. The lesson lasts until a jump has caught pollen. */
export function Overlay({ snapshot: { scene, hearts, score }, tall, t }: Props): ReactElement | null {
  const isTouch = useDevice() === 'touch';
  if (!isLevel(scene) || hearts === 0 || score > 0) return null;
  const { from, at } = LESSONS[tall ? 'tall' : 'wide'];
  return (
    <Lesson from={isTouch ? from : undefined} at={at} hand="pixel">
      <span>
        <Prompt t={t} to="jump" />
        {t('hold')}
      </span>
    </Lesson>
  );
}

export function Bar({ snapshot, t, send }: Props): ReactElement {
  if (isLevel(snapshot.scene)) return <span className="pa-title">{t(snapshot.scene)}</span>;
  return (
    <Button className="skip" onPress={() => send({ type: 'skip' })}>
      {t('skip')}
    </Button>
  );
}
