// What a world of version 2 adds to a title's `Hud` and its `Overlay`.
import type { Speaker } from '@pocket-arcade/core/adventure';
import { Button } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { pictureOfToken } from '../story/looks.ts';
import { belongingsOf } from '../story/wording.ts';
import { inWords } from '../words.ts';
import { Conversation, tellPage, type ConversationProps } from './conversation.tsx';
import { Hint } from './hint.tsx';
import { Pixels } from './pixels.tsx';
import { useStory } from './use-story.ts';
import { useTaps } from './use-taps.ts';

/** More things than this are shown without their names, and the map lists any past the second figure. */
const [MOST_NAMED, MOST_SHOWN] = [2, 8];

function Pockets(): ReactElement {
  const { snapshot, level, t } = useStory();
  // Where there are hearts, the keys are drawn beside them.
  const belongings = belongingsOf(snapshot, t).filter(
    ({ token }) => snapshot.peaceful || snapshot.carried.some((each) => each.token === token),
  );
  return (
    <div className="pockets" data-peaceful={snapshot.peaceful}>
      {belongings.slice(0, MOST_SHOWN).map(({ token, name, count }) => {
        const { sprite, palette } = pictureOfToken(level, token);
        const thing = belongings.length > MOST_NAMED ? '' : name;
        return (
          <p key={`${count} ${token}`}>
            <Pixels sprite={sprite} palette={palette} />
            <span dir="auto">{count > 1 ? t('counted', { thing, count }) : thing}</span>
          </p>
        );
      })}
    </div>
  );
}

/** What is carried, and a conversation that is only watched. */
export function StoryHud(props: ConversationProps): ReactElement {
  const { session, snapshot } = useStory();
  const isWatched = session.shown.getState().pilot !== 'person';
  return (
    <>
      <Pockets />
      {isWatched && snapshot.talk && <Conversation page={snapshot.talk} {...props} />}
    </>
  );
}

/** Names whom a press would speak to, and is a button that does so. */
function Prompt({ speaker }: { speaker: Speaker }): ReactElement {
  const { t, send } = useStory();
  const name = inWords(t, speaker.name);
  const [alone, named] =
    speaker.kind === 'person' ? (['talk', 'talkTo'] as const) : (['look', 'lookAt'] as const);
  return (
    <Button
      className="pa-button pa-primary prompt"
      onPress={() => send({ type: 'talk', entity: speaker.id })}
    >
      <Hint of="sword" />
      <span dir="auto">{name ? t(named, { name }) : t(alone)}</span>
    </Button>
  );
}

/** Talking and tapping. `hasButton` says that the title shows a button of its own for talking. */
export function StoryOverlay({
  hasButton,
  ...props
}: ConversationProps & { hasButton?: boolean }): ReactElement {
  const { snapshot, t } = useStory();
  const { talk, nearby, listener } = snapshot;
  const speaker = nearby.find(({ id }) => id === listener);
  const chosen = talk?.choices.find(({ choice }) => choice === talk.highlighted);
  useTaps();
  return (
    <div className="whole">
      {talk && <Conversation page={talk} {...props} />}
      {speaker && !hasButton && <Prompt speaker={speaker} />}
      <div className="pa-hidden" aria-live="polite">
        <p>{talk && tellPage(talk, t)}</p>
        <p>{chosen && inWords(t, chosen.text)}</p>
      </div>
    </div>
  );
}
