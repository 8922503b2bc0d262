import type { Profile } from '@pocket-arcade/core';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import { useState, type ReactElement } from 'react';
import { PageLink } from '../parts/links.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { loadGame, type Listing } from '../titles.ts';

/** A poster, or the cover with the visitor on it, which plays itself under the pointer or the focus. */
export function Card({ listing, profile }: { listing: Listing; profile: Profile | null }): ReactElement {
  const { name, blurb, kb, poster, page } = listing;
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const plays = isHovered || isFocused;
  const { value } = useLoaded(loadGame, plays || profile ? listing : null);
  return (
    <li
      className="card"
      onPointerEnter={({ pointerType }) => setHovered(pointerType !== 'touch')}
      onPointerLeave={() => setHovered(false)}
    >
      <div className="card-frame shrinks" inert>
        {poster && <img src={poster} alt="" />}
        {value && profile && <value.Game profile={profile} paused storageKey={false} />}
        {value && plays && <value.Game profile={profile ?? SAMPLE_PROFILE} demo storageKey={false} />}
      </div>
      <h2>
        <PageLink page={page} onFocus={() => setFocused(true)} onBlur={() => setFocused(false)}>
          {name}
        </PageLink>
      </h2>
      {kb !== undefined && <span className="card-size">{Math.round(kb)} KB</span>}
      <p>{blurb}</p>
    </li>
  );
}
