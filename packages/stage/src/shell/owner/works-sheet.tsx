import { isSame, type Work } from '@pocket-arcade/core';
import { useLayoutEffect, useRef, useState, type FocusEvent, type ReactElement, type ReactNode } from 'react';
import { focusQuietly, focusedIn } from '../../page/focus.ts';
import { closeSheet, openSheet } from '../../session/sheets.ts';
import type { Owner } from '../../view/view.ts';
import { initialsOf } from '../../view/words.ts';
import { Button, Tool } from '../buttons.tsx';
import { useShell } from '../context.ts';
import { Icon } from '../icons.tsx';
import { linkTo } from '../plain-profile.tsx';
import { SHEET_ICONS } from '../sheet-icons.ts';
import { useSheet } from '../use-sheet.ts';
import { WorkPicture } from './work-picture.tsx';

/** A part that scrolls. It takes the focus from the game, so that the keyboard can read it. */
function Scroller({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const { root } = useShell().elements;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const focused = focusedIn(root);
    if (box.current && !focused?.closest('.pa-panel, .pa-bar')) focusQuietly(box.current);
  }, [root]);

  /** The game moves the focus without scrolling, as that would move the page too. */
  function reveal({ target, currentTarget }: FocusEvent): void {
    if (!target.matches(':focus-visible, [data-device="gamepad"] *')) return;
    const [inner, outer] = [target.getBoundingClientRect(), currentTarget.getBoundingClientRect()];
    currentTarget.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must be reachable by the keyboard
    <div
      ref={box}
      className="pa-scroller"
      role="document"
      aria-label={label}
      tabIndex={0}
      data-scrolls
      onFocus={reveal}
    >
      {children}
    </div>
  );
}

function Tags({ tags = [] }: { tags?: readonly string[] }): ReactElement | null {
  if (tags.length === 0) return null;
  return (
    <ul className="pa-tags">
      {tags.map((tag, place) => (
        <li key={place} dir="auto">
          {tag}
        </li>
      ))}
    </ul>
  );
}

function WorkLink({
  work,
  className,
  children,
}: {
  work: Work;
  className: string;
  children?: ReactNode;
}): ReactElement | null {
  const { session, t } = useSheet();
  if (!work.url) return null;
  return (
    <a
      {...linkTo(work.url)}
      className={className}
      aria-label={t('visitWork', { title: work.title })}
      onClick={(event) => session.settings().onWork?.(work, event)}
    >
      {children}
      <Icon path={SHEET_ICONS.visit} />
    </a>
  );
}

function Portrait({ owner: { name, portrait } }: { owner: Owner }): ReactElement {
  const [broken, setBroken] = useState<string>();
  return (
    <span className="pa-portrait" aria-hidden>
      {portrait && portrait !== broken ? (
        <img src={portrait} alt="" onError={() => setBroken(portrait)} />
      ) : (
        initialsOf(name)
      )}
    </span>
  );
}

function CloseTool(): ReactElement {
  const { session, t } = useSheet();
  return <Tool icon={SHEET_ICONS.close} label={t('close')} onPress={() => closeSheet(session)} />;
}

function WorkList({ owner }: { owner: Owner }): ReactElement {
  const { session, t } = useSheet();
  const { name, headline, about, links, skills, works } = owner;
  const hasMore = Boolean(about) || links.length + skills.length + works.length > 0;
  return (
    <div className="pa-panel pa-works" data-few={works.length < 3 || undefined}>
      <div className="pa-panel-head">
        <Portrait owner={owner} />
        <div className="pa-who">
          <p className="pa-heading" dir="auto">
            {name}
          </p>
          {headline && (
            <p className="pa-note" dir="auto">
              {headline}
            </p>
          )}
        </div>
        <CloseTool />
      </div>
      {hasMore && (
        <Scroller label={t('worksOf', { name })}>
          {links.length > 0 && (
            <ul className="pa-links">
              {links.map(({ label, url }, place) => (
                <li key={place}>
                  <a {...linkTo(url)} dir="auto">
                    {label}
                  </a>
                </li>
              ))}
            </ul>
          )}
          {works.length > 0 && (
            <ul className="pa-shelf">
              {works.map((work, place) => (
                <li key={place}>
                  <Button className="pa-work" onPress={() => openSheet(session, { kind: 'works', work })}>
                    <WorkPicture work={work} />
                    <span dir="auto">{work.title}</span>
                  </Button>
                  <WorkLink work={work} className="pa-tool" />
                </li>
              ))}
            </ul>
          )}
          {about && (
            <p className="pa-passage" dir="auto">
              {about}
            </p>
          )}
          <Tags tags={skills} />
        </Scroller>
      )}
    </div>
  );
}

function WorkCard({
  works,
  place,
  work,
}: {
  works: readonly Work[];
  place: number;
  work: Work;
}): ReactElement {
  const { session, t } = useSheet();
  const show = (next?: Work): void => openSheet(session, { kind: 'works', work: next });
  return (
    <div className="pa-panel pa-work-card">
      <div className="pa-panel-head">
        <Tool icon={SHEET_ICONS.works} label={t('allWorks')} onPress={() => show()} />
        <p className="pa-heading" dir="auto">
          {work.title}
        </p>
        <CloseTool />
      </div>
      <Scroller key={place} label={work.title}>
        <WorkPicture work={work} />
        <div className="pa-work-words">
          {work.period && (
            <p className="pa-note" dir="auto">
              {work.period}
            </p>
          )}
          {work.summary && (
            <p className="pa-passage" dir="auto">
              {work.summary}
            </p>
          )}
          <Tags tags={work.tags} />
        </div>
      </Scroller>
      <div className="pa-row pa-panel-foot">
        {works.length > 1 && (
          <Tool
            icon={SHEET_ICONS.previous}
            label={t('previousWork')}
            onPress={() => show(works.at(place - 1))}
          />
        )}
        <WorkLink work={work} className="pa-button pa-primary">
          {t('visit')}
        </WorkLink>
        {works.length > 1 && (
          <Tool
            icon={SHEET_ICONS.next}
            label={t('nextWork')}
            onPress={() => show(works[(place + 1) % works.length])}
          />
        )}
      </div>
    </div>
  );
}

/** One work's card, or the list of them all, which also stands in for a work that has left the profile. */
export function WorksSheet(): ReactElement | null {
  const { owner, sheet } = useShell().shown;
  if (!owner || sheet?.kind !== 'works') return null;
  const { works } = owner;
  const same = sheet.work ? works.indexOf(sheet.work) : -1;
  const place = same < 0 ? works.findIndex((each) => isSame(each, sheet.work)) : same;
  const work = works[place];
  return (
    <div className="pa-screen pa-veil pa-owner">
      {work ? <WorkCard works={works} place={place} work={work} /> : <WorkList owner={owner} />}
    </div>
  );
}
