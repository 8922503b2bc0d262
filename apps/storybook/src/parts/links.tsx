import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { NAVIGATE_URL } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { EDITOR, GALLERY, PORTFOLIO, PROFILE_PAGE } from '../addresses.ts';

/** A link to another page of the catalog, which opens without loading Storybook again. */
export function PageLink({ page, children, ...rest }: ComponentProps<'a'> & { page: string }): ReactElement {
  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || parent === window) return;
    event.preventDefault();
    addons.getChannel().emit(NAVIGATE_URL, page);
  }
  return (
    <a {...rest} href={`./${page}`} onClick={follow}>
      {children}
    </a>
  );
}

export function SiteLinks(): ReactElement {
  return (
    <nav className="site-links" aria-label="Pocket Arcade">
      <PageLink page={GALLERY}>All games</PageLink>
      <PageLink page={PROFILE_PAGE}>Your profile</PageLink>
      <a href={EDITOR}>Level editor</a>
      <a href={PORTFOLIO}>Example site</a>
    </nav>
  );
}
