import type { Mercy } from '@pocket-arcade/core/mercy-quest';
import {
  HoldButton,
  Keys,
  PlayButton,
  Thumbstick,
  useDevice,
  type EndProps,
  type SlotProps,
} from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { DASH_ICON, SWORD_ICON } from './art/icons.ts';
import { Story } from './scene/story.tsx';
import { TEXT, type Text } from './text.ts';
import { tallyOf } from './wording.ts';

type Props = SlotProps<Mercy, Text>;

/** Speech longer than this is set smaller, so that the longest still fits. */
const LONG_LETTERS = 160;

export function Start({ snapshot, t, renamed }: Props): ReactElement {
  return (
    <>
      <div className="masthead">
        <p className="logo" data-drawn={!renamed}>
          <span className={renamed ? undefined : 'pa-hidden'}>{t('name')}</span>
        </p>
        <p className="motto">{t('motto')}</p>
      </div>
      <PlayButton>{t(snapshot.resumed ? 'carryOn' : 'play')}</PlayButton>
    </>
  );
}

export function Hud({ snapshot: { room, speech, isHigh } }: Props): ReactElement {
  return (
    <>
      {room && (
        <p key={room} className="place" dir="auto">
          {room}
        </p>
      )}
      {speech && (
        <p
          key={`said ${speech.text}`}
          className="speech"
          dir="auto"
          data-voice={speech.voice}
          data-low={isHigh}
          data-long={speech.text.length > LONG_LETTERS}
        >
          {speech.text}
        </p>
      )}
    </>
  );
}

export function Overlay({ t }: Props): ReactElement {
  const byTouch = useDevice() === 'touch';
  return (
    <>
      <Thumbstick />
      {byTouch && (
        <div className="thumbs">
          <HoldButton button="sword" label={t('sword')} icon={SWORD_ICON} />
          <HoldButton button="dash" label={t('dash')} icon={DASH_ICON} />
        </div>
      )}
    </>
  );
}

export function Bar({ t }: Props): ReactElement {
  const device = useDevice();
  if (device === 'touch' || device === 'gamepad') return <>{t(device === 'touch' ? 'drag' : 'padHint')}</>;
  return (
    <>
      <span className="pa-row hint pa-wide">
        <Keys actions={['up', 'left', 'down', 'right']} />
        {t('walk')}
      </span>
      {(['dash', 'sword'] as const).map((action) => (
        <span key={action} className="pa-row hint">
          <Keys actions={[action]} />
          <span className="label">{t(action)}</span>
        </span>
      ))}
    </>
  );
}

export function End({ result, t }: EndProps<Mercy, Text>): ReactElement {
  const { ending, words, score } = result;
  // A host's words come first, then the world's, then ours.
  const say = (key: keyof Text, worlds = ''): string => (t(key) === TEXT[key] && worlds) || t(key);
  const story = say(`${ending}Text`, words?.text);
  return (
    <>
      <div className="epilogue" dir="auto">
        <p className="pa-heading">{say(`${ending}Title`, words?.title)}</p>
        <Story key={story} text={story} />
      </div>
      <p className="tally">
        <span>{tallyOf(result, t)}</span>
        {score !== null && <span>{t('points', { score })}</span>}
      </p>
    </>
  );
}
