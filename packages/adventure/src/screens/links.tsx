import type { Work } from '@pocket-arcade/core';
import { Icon, SHEET_ICONS, linkTo } from '@pocket-arcade/stage';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { destinationOf } from '../story/addresses.ts';
import { useStory } from './use-story.ts';

interface LinkProps {
  url: string;
  label: string;
  /** What a screen reader calls it, if that is more than its label. */
  name?: string;
  onFollow?: (event: MouseEvent<HTMLAnchorElement>) => void;
  /** Whether it is only shown, as in a demo. */
  isShown?: boolean;
  children?: ReactNode;
}

/** A link that says where it leads. */
export function Link({ url, label, name, onFollow, isShown, children }: LinkProps): ReactElement {
  const destination = destinationOf(url);
  const content = (
    <>
      <Icon path={SHEET_ICONS.visit} />
      <span>
        {name && <span className="pa-hidden">{name}</span>}
        <span dir="auto" aria-hidden={name !== undefined}>
          {label}
        </span>{' '}
        <small dir="ltr">{destination}</small>
      </span>
      {children}
    </>
  );
  if (isShown) return <span className="pa-button link">{content}</span>;
  return (
    <a {...linkTo(url)} className="pa-button link" onClick={onFollow}>
      {content}
    </a>
  );
}

/** Tells the host that a work's link is being followed. It is given its own work, if its profile has this one. */
export function useFollowing(): (work: Work) => NonNullable<LinkProps['onFollow']> {
  const { session, owner } = useStory();
  return (work) => (event) => {
    const isThis = ({ id = work.id, title, url }: Work): boolean =>
      id === work.id && title === work.title && url === work.url;
    session.settings().onWork?.(owner?.works.find(isThis) ?? work, event);
  };
}
