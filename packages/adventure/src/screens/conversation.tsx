import { linkKind } from '@pocket-arcade/core';
import type { Command, OpenPage, Speaker } from '@pocket-arcade/core/adventure';
import { Button, ICONS, Icon, SHEET_ICONS } from '@pocket-arcade/stage';
import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode, type RefObject } from 'react';
import { sign } from '../art/things.ts';
import { FIGURES } from '../palette.ts';
import { destinationOf } from '../story/addresses.ts';
import { guideOf } from '../story/guide.ts';
import { pictureOfEntity } from '../story/looks.ts';
import { inWords } from '../words.ts';
import { Hint } from './hint.tsx';
import { Link, useFollowing } from './links.tsx';
import { Pixels } from './pixels.tsx';
import { useStory, type Story } from './use-story.ts';
import { WorkCard } from './work.tsx';

/** Anything larger would be a blur in a face's place. */
const LARGEST_FACE = 52;
const SCROLL_PIXELS_A_TICK = 6;

export interface ConversationProps {
  /** The address of a picture to show in place of a speaker's face, by their id. */
  portraitOf?: (speaker: string) => string | undefined;
}

function Face({
  speaker,
  portrait,
}: {
  speaker: Speaker;
  portrait: string | undefined;
}): ReactElement | null {
  const { level } = useStory();
  const [broken, setBroken] = useState<string>();
  const entity = level.entities.find(({ id }) => id === speaker.id);
  const usual = speaker.kind === 'sign' ? { sprite: sign(), palette: FIGURES } : undefined;
  const posed = (entity && pictureOfEntity(level, entity)) ?? usual;
  if (!posed || Math.max(posed.sprite.width, posed.sprite.height) > LARGEST_FACE) return null;
  return (
    <span className="face">
      {portrait && portrait !== broken ? (
        <img src={portrait} alt="" draggable={false} onError={() => setBroken(portrait)} />
      ) : (
        <Pixels sprite={posed.sprite} palette={posed.palette} />
      )}
    </span>
  );
}

/** A button for a person, and only its likeness for whoever watches. */
function Press({
  command,
  ...rest
}: {
  command: Command;
  className: string;
  children: ReactNode;
}): ReactElement {
  const { isLive, send } = useStory();
  return isLive ? <Button {...rest} onPress={() => send(command)} /> : <span {...rest} />;
}

/** Long words scroll: by a finger, by the directions, and to keep the highlighted choice in view. */
function useScroller({ text, work, highlighted }: OpenPage): RefObject<HTMLDivElement | null> {
  const { state } = useStory();
  const box = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const lines = box.current;
    if (!lines) return undefined;
    const guide = guideOf(state);
    const life = new AbortController();
    // The stage would take the finger for its stick.
    lines.addEventListener('pointerdown', (event) => event.stopPropagation(), { signal: life.signal });
    guide.onTick = () => {
      const { y } = state.player.input.move;
      if (y !== 0 && state.talk?.highlighted === null) lines.scrollTop += SCROLL_PIXELS_A_TICK * y;
    };
    return () => {
      life.abort();
      guide.onTick = undefined;
    };
  }, [state]);

  const page = `${text} ${work?.id}`;
  const shown = useRef('');
  useLayoutEffect(() => {
    const lines = box.current;
    const chosen = lines?.querySelector('.chosen')?.getBoundingClientRect();
    if (lines && shown.current !== page) lines.scrollTop = 0;
    else if (lines && chosen) {
      const { top, bottom } = lines.getBoundingClientRect();
      lines.scrollTop += Math.min(chosen.top - top, Math.max(chosen.bottom - bottom, 0));
    }
    shown.current = page;
  }, [page, highlighted]);
  return box;
}

function Links({ page: { link, work } }: { page: OpenPage }): ReactElement | null {
  const { isLive, t } = useStory();
  const follow = useFollowing();
  const url = work && linkKind(work.url) ? work.url : undefined;
  if (!link && !url) return null;
  const key = <Hint of="map" />;
  return (
    <div className="links">
      {link && (
        <Link url={link.url} label={inWords(t, link.label) || t('visit')} isShown={!isLive}>
          {key}
        </Link>
      )}
      {work && url && (
        <Link
          url={url}
          label={t('visit')}
          name={t('visitWork', { title: inWords(t, work.title) })}
          isShown={!isLive}
          onFollow={follow(work)}
        >
          {!link && key}
        </Link>
      )}
    </div>
  );
}

/** The page that is open: who speaks, their words, a work or a link, and the way on. */
export function Conversation({ page, portraitOf }: ConversationProps & { page: OpenPage }): ReactElement {
  const { snapshot, isLive, t } = useStory();
  const { speaker, work, link, choices, highlighted, pages } = page;
  const lines = useScroller(page);
  const name = inWords(t, work?.title ?? speaker.name);
  const words = page.text && page.text !== link?.label && (
    <p key={page.text} className="said" dir="auto">
      {inWords(t, page.text)}
    </p>
  );

  return (
    <div
      className="talk"
      role="group"
      aria-label={name || t('talk')}
      data-low={snapshot.isHigh}
      data-work={work !== null}
    >
      {!work && <Face speaker={speaker} portrait={portraitOf?.(speaker.id)} />}
      {name && (
        <p className="speaker" dir="auto">
          {name}
        </p>
      )}
      <div ref={lines} className="lines pa-scroller" role="document" tabIndex={isLive ? 0 : -1} data-scrolls>
        {work ? <WorkCard work={work}>{words}</WorkCard> : words}
        {choices.map(({ choice, text }) => (
          <Press
            key={choice}
            className={choice === highlighted ? 'answer chosen' : 'answer'}
            command={{ type: 'choose', choice }}
          >
            <Icon path={ICONS.play} />
            <span dir="auto">{inWords(t, text)}</span>
          </Press>
        ))}
      </div>
      <Links page={page} />
      {choices.length === 0 && (
        <Press className="pa-button pa-primary onward" command={{ type: 'next' }}>
          <span className="pa-hidden">{t('next')}</span>
          <Hint of="sword" />
          <Icon path={page.page + 1 < pages ? SHEET_ICONS.next : SHEET_ICONS.close} />
        </Press>
      )}
    </div>
  );
}

/** All of a page, for a screen reader. */
export function tellPage(
  { speaker, text, link, work, page, pages, choices }: OpenPage,
  t: Story['t'],
): string {
  const parts = [work?.title ?? speaker.name, text, work?.period, work?.summary, link?.label].map(
    (words = '') => inWords(t, words),
  );
  const place = pages > 1 ? t('pageOf', { page: page + 1, pages }) : '';
  const answers = choices.map((choice) => inWords(t, choice.text)).join(t('comma'));
  return [...parts, link && destinationOf(link.url), place, answers].filter(Boolean).join('. ');
}
