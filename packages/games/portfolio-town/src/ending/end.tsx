import { Link, Thumbnail, inWords, useFollowing, useStory } from '@pocket-arcade/adventure';
import { linkKind, passagesOf, type ProfileLink, type Quest, type Work } from '@pocket-arcade/core';
import type { Town } from '@pocket-arcade/core/portfolio-town';
import { Button, type EndProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { Signwriting } from '../screens/signwriting.tsx';
import type { Text } from '../text.ts';

/** Each address once, from all the pages of a town. */
function linksIn({ entities }: Quest): ProfileLink[] {
  const links = entities.flatMap(passagesOf).flatMap(({ pages }) => pages.flatMap(({ link }) => link ?? []));
  return [...new Map(links.filter(({ url }) => linkKind(url)).map((link) => [link.url, link])).values()];
}

function Souvenir({ work, onOpen }: { work: Work; onOpen?: () => void }): ReactElement {
  const { t } = useStory();
  const follow = useFollowing();
  const title = inWords(t, work.title);
  const content = (
    <>
      <Thumbnail work={work} />
      <span dir="auto">{title}</span>
    </>
  );
  if (onOpen)
    return (
      <Button className="souvenir" onPress={onOpen}>
        {content}
      </Button>
    );
  return (
    <div className="souvenir">
      {content}
      {work.url && linkKind(work.url) && (
        <Link url={work.url} label={t('visit')} name={t('visitWork', { title })} onFollow={follow(work)} />
      )}
    </div>
  );
}

/** A postcard from the town, with its works and its links to take home. */
export function End({ result, owner, showWork, t }: EndProps<Town, Text>): ReactElement {
  const { level } = useStory();
  const {
    words,
    works: { seen, of },
  } = result;
  const works = owner?.works ?? level.works ?? [];
  const links = owner?.links ?? linksIn(level);
  return (
    <div className="postcard">
      <Signwriting words={inWords(t, words?.title ?? '') || t('theEnd')} />
      <div className="message pa-scroller" role="document" tabIndex={0} data-scrolls>
        <p dir="auto">{inWords(t, words?.text ?? '') || t('thanks')}</p>
        {links.length > 0 && (
          <div className="addresses">
            {links.map(({ url, label }, place) => (
              <Link key={place} url={url} label={inWords(t, label)} />
            ))}
          </div>
        )}
        {of > 0 && <p className="seen">{t('worksSeen', { seen: seen.length, count: of })}</p>}
        <div className="souvenirs">
          {works.map((work, place) => (
            <Souvenir key={place} work={work} onOpen={owner ? () => showWork(work) : undefined} />
          ))}
        </div>
      </div>
    </div>
  );
}
