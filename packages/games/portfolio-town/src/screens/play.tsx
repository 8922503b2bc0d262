import { Hint, MapButton, PassingWords, StoryHud, StoryOverlay, WALKING } from '@pocket-arcade/adventure';
import type { Town } from '@pocket-arcade/core/portfolio-town';
import { Keys, useDevice, type Owner, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import type { Text } from '../text.ts';

type Props = SlotProps<Town, Text>;

/** The owner speaks with their own face, if the profile has one. */
function portraitsOf(owner: Owner | null): (speaker: string) => string | undefined {
  return (speaker) => (speaker === 'owner' ? owner?.portrait : undefined);
}

export function Hud({ snapshot: { speech, isHigh }, owner }: Props): ReactElement {
  return (
    <div className="whole">
      <PassingWords isLow={isHigh && speech?.voice === 'sign'} face={null} />
      <StoryHud portraitOf={portraitsOf(owner)} />
    </div>
  );
}

function FirstSteps({ t }: Pick<Props, 't'>): ReactElement {
  const device = useDevice();
  return (
    <div className="whole pa-lesson" aria-hidden>
      <p className="first-steps">
        {device === 'keys' && <Keys actions={WALKING} />}
        {t(({ keys: 'clickHint', touch: 'tapHint', gamepad: 'walk' } as const)[device])}
      </p>
    </div>
  );
}

export function Overlay({ snapshot: { talk, listener }, acted, owner, t }: Props): ReactElement {
  return (
    <>
      {!acted && !talk && listener === null && <FirstSteps t={t} />}
      <StoryOverlay portraitOf={portraitsOf(owner)} />
    </>
  );
}

export function Bar({ t }: Props): ReactElement {
  const device = useDevice();
  return (
    <>
      <MapButton />
      {device !== 'touch' && (
        <span className="pa-row hint pa-wide">
          {device === 'keys' && (
            <>
              <Keys actions={WALKING} />
              {t('walk')}
            </>
          )}
          <Hint of="sword" />
          {t('talk')}
        </span>
      )}
    </>
  );
}
