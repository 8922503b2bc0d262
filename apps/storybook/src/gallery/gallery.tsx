import type { Profile } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import { PROFILE_PAGE } from '../addresses.ts';
import { Download } from '../parts/files.tsx';
import { PageLink, SiteLinks } from '../parts/links.tsx';
import { useOwnProfile } from '../profile/own-profile.ts';
import { ResumeDrop } from '../profile/resume-drop.tsx';
import { LISTINGS } from '../titles.ts';
import { Card } from './card.tsx';
import './gallery.css';

function Invitation({ profile }: { profile: Profile | null }): ReactElement {
  const lead = profile ? (
    <p>
      <strong>
        Starring <bdi>{profile.name}</bdi>.
      </strong>{' '}
      Open a game for its code.
    </p>
  ) : (
    <p>
      <strong>Star in all of them.</strong> Drop your JSON Resume here, or fill in a short form. Nothing is
      uploaded.
    </p>
  );
  return (
    <ResumeDrop lead={lead}>
      {profile && <Download className="primary" name="profile.json" data={profile} />}
      <PageLink className={profile ? 'button' : 'button primary'} page={PROFILE_PAGE}>
        {profile ? 'Edit' : 'Put yourself in'}
      </PageLink>
    </ResumeDrop>
  );
}

/** The catalog's front page. */
export function Gallery(): ReactElement {
  const profile = useOwnProfile();
  return (
    <main className="arcade gallery">
      <header className="page-head">
        <div>
          <h1>Pocket Arcade</h1>
          <p>Finished little games that show your work. Each drops into any site as one tag.</p>
        </div>
        <SiteLinks />
      </header>
      <Invitation profile={profile} />
      <ul>
        {LISTINGS.map((listing) => (
          <Card key={listing.slug} listing={listing} profile={profile} />
        ))}
      </ul>
      <p className="hint">
        Sizes are gzip beyond React, with art and font. Sound and endings load at the first press, and The
        Outer Experience loads three.js when it nears the screen.
      </p>
    </main>
  );
}
