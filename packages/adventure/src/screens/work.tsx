import type { Work } from '@pocket-arcade/core';
import { Button } from '@pocket-arcade/stage';
import { useState, type ReactElement, type ReactNode } from 'react';
import { unaskedSiteOf } from '../story/addresses.ts';
import { sketchOf } from '../story/art/sketches.ts';
import { guideOf } from '../story/guide.ts';
import { inWords } from '../words.ts';
import { Hint } from './hint.tsx';
import { Pixels } from './pixels.tsx';
import { useStory } from './use-story.ts';

/** A work's picture, with a sketch in its place while it is missing, broken or not to be fetched. */
export function Thumbnail({ work: { title, picture } }: { work: Work }): ReactElement {
  const { owner, state } = useStory();
  const [broken, setBroken] = useState<string>();
  const isShown = picture && picture !== broken && !unaskedSiteOf(picture, owner, state);
  return (
    <span className="thumbnail" aria-hidden>
      {isShown ? (
        <img
          src={picture}
          alt=""
          loading="lazy"
          decoding="async"
          draggable={false}
          onError={() => setBroken(picture)}
        />
      ) : (
        <Pixels sprite={sketchOf(title)} />
      )}
    </span>
  );
}

/** What a page shows of a work. Its title and its link are the conversation's to show. */
export function WorkCard({ work, children }: { work: Work; children: ReactNode }): ReactElement {
  const { owner, state, isLive, t } = useStory();
  const [, setAsked] = useState('');
  const { picture = '', period, summary, tags = [] } = work;
  const site = unaskedSiteOf(picture, owner, state);

  function ask(): void {
    guideOf(state).pictures.add(picture);
    setAsked(picture);
  }

  return (
    <div className="exhibit">
      <div className="framed">
        <Thumbnail work={work} />
        {site && isLive && (
          <Button className="pa-button ask" onPress={ask}>
            {t('showPicture', { site })}
            <Hint of="map" />
          </Button>
        )}
      </div>
      <div className="label">
        {children}
        {period && <p dir="auto">{inWords(t, period)}</p>}
        {summary && (
          <p className="passage" dir="auto">
            {inWords(t, summary)}
          </p>
        )}
        {tags.length > 0 && (
          <p className="tags">
            {tags.map((tag, place) => (
              <span key={place} dir="auto">
                {inWords(t, tag)}
              </span>
            ))}
          </p>
        )}
      </div>
    </div>
  );
}
