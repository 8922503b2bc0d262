import { linkKind, type Profile, type Types } from '@pocket-arcade/core';
import type { AnchorHTMLAttributes, ReactElement } from 'react';
import type { CommonProps } from '../props.ts';

/** What makes an anchor of an address. A page of another site opens in a tab of its own. */
export function linkTo(url: string | undefined): AnchorHTMLAttributes<HTMLAnchorElement> {
  const kind = linkKind(url);
  return kind === 'site' ? { href: url, target: '_blank', rel: 'noopener' } : kind ? { href: url } : {};
}

// A server renders the profile before anything has checked it, and must not throw.
function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

function itemsOf<Item>(list: readonly Item[] | undefined): Item[] {
  return Array.isArray(list) ? (list as Item[]).filter(Boolean) : [];
}

type Props = Pick<CommonProps<Types>, 'profile' | 'onWork'>;

function PlainList({
  profile,
  onWork,
  tabIndex,
}: Props & { profile: Profile; tabIndex?: number }): ReactElement {
  return (
    <div role="document">
      {[profile.name, profile.headline, profile.about].map(
        (line, place) =>
          textOf(line) && (
            <p key={place} dir="auto">
              {line}
            </p>
          ),
      )}
      <ul>
        {itemsOf(profile.works).map((work, place) => (
          <li key={place} dir="auto">
            <a
              {...linkTo(textOf(work.url))}
              tabIndex={work.url ? tabIndex : undefined}
              onClick={(event) => onWork?.(work, event)}
            >
              {textOf(work.title)}
            </a>{' '}
            {textOf(work.summary)}
          </li>
        ))}
        {itemsOf(profile.links).map(({ label, url }, place) => (
          <li key={`link ${place}`} dir="auto">
            <a {...linkTo(textOf(url))} tabIndex={tabIndex}>
              {textOf(label)}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

/**
 * Every work and link as plain HTML: once for crawlers and screen readers, in a picture of no height, since a
 * server's HTML may carry no style, and once in view for a visitor without JavaScript.
 */
export function PlainProfile({ profile, onWork }: Props): ReactElement | null {
  if (!profile) return null;
  return (
    <>
      <svg className="pa-plain" display="block" width="100%" height={0}>
        <foreignObject width="100%" height={1}>
          <PlainList profile={profile} onWork={onWork} tabIndex={-1} />
        </foreignObject>
      </svg>
      <noscript>
        <PlainList profile={profile} />
      </noscript>
    </>
  );
}
