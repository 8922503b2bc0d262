// A page as the game shows it.
import { linkKind, type Page, type Quest } from '@pocket-arcade/core';
import { SILKSCREEN, SILKSCREEN_ACCENTS, SILKSCREEN_FAMILY } from '@pocket-arcade/stage';
import { ExternalLink } from 'lucide-react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { spriteOf } from '../canvas/pictures.ts';
import type { Thing } from '../document/board.ts';
import { ownNameOf } from '../document/names.ts';
import { Picture } from '../widgets/picture.tsx';
import { WorkPicture } from '../widgets/works.tsx';

/** The game shows no face for anything with a longer side, in pixels. */
const LARGEST_FACE = 52;

export function Paper({ children }: { children: ReactNode }): ReactElement {
  useEffect(() => {
    const life = new AbortController();
    for (const font of [SILKSCREEN, ...SILKSCREEN_ACCENTS]) font.lend(document, life.signal);
    return () => life.abort();
  }, []);
  return (
    <div className="box" style={{ fontFamily: SILKSCREEN_FAMILY }}>
      {children}
    </div>
  );
}

function ShownLink({ url = '', label }: { url?: string; label?: string }): ReactElement | null {
  return (
    linkKind(url) && (
      <p className="shown-link">
        <ExternalLink aria-hidden />
        <span>
          {label || 'Visit'} <small>{url}</small>
        </span>
      </p>
    )
  );
}

interface Props {
  quest: Quest;
  speaker: Thing;
  page: Page | undefined;
  /** The button that turns the page, if it can be turned. */
  onward: ReactNode;
  /** The choices. */
  children: ReactNode;
}

export function Box({ quest, speaker, page, onward, children }: Props): ReactElement {
  const work = quest.works?.find(({ id }) => id === page?.work);
  const { canvas, width, height } = spriteOf(speaker, quest);
  const { what } = speaker;
  const isSeen = typeof what !== 'string' && (what.kind !== 'trigger' || Boolean(what.look));
  return (
    <Paper>
      <div className="box-top">
        {!work && isSeen && Math.max(width, height) <= LARGEST_FACE && (
          <Picture source={canvas} className="look" />
        )}
        <strong className="who">{work?.title ?? ownNameOf(speaker)}</strong>
        {onward}
      </div>
      {work && <WorkPicture work={work} />}
      <p dir="auto" className={work && 'remark'}>
        {page?.text}
      </p>
      {work?.period && <p>{work.period}</p>}
      {work?.summary && <p className="summary">{work.summary}</p>}
      {children}
      <ShownLink {...page?.link} />
      <ShownLink url={work?.url} />
    </Paper>
  );
}
