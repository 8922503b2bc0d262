import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import { useState, type ReactElement } from 'react';
import { Download } from '../parts/files.tsx';
import { Select } from '../parts/inputs.tsx';
import { PageLink, SiteLinks } from '../parts/links.tsx';
import { Loading } from '../parts/loading.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { LISTINGS, loadGame } from '../titles.ts';
import { useOwnProfile } from './own-profile.ts';
import { ProfileForm } from './profile-form.tsx';
import { ResumeDrop } from './resume-drop.tsx';

const GAMES = LISTINGS.map((listing) => ({ value: listing, label: listing.name }));

function Preview(): ReactElement {
  const profile = useOwnProfile();
  const [listing, setListing] = useState(LISTINGS[0]);
  const { value, hasFailed } = useLoaded(loadGame, listing ?? null);
  return (
    <section className="profile-preview" aria-label="Preview">
      <div className="game-box shrinks">
        {value ? (
          <value.Game profile={profile ?? SAMPLE_PROFILE} storageKey={false} />
        ) : (
          <Loading hasFailed={hasFailed} />
        )}
      </div>
      <div className="buttons">
        <Select label="The game to preview" choices={GAMES} value={listing} onChange={setListing} />
        {listing && (
          <PageLink className="button" page={listing.page}>
            Get its code
          </PageLink>
        )}
        {profile && <Download className="primary" name="profile.json" data={profile} />}
      </div>
      {!profile && <p className="hint">This is a sample. Give your name, and you take its place.</p>}
    </section>
  );
}

export function ProfilePage(): ReactElement {
  return (
    <main className="arcade profile-page">
      <header className="page-head">
        <div>
          <h1>Your profile</h1>
          <p>Say who you are once, and every game here stars you.</p>
        </div>
        <SiteLinks />
      </header>
      <ResumeDrop
        lead={
          <p>
            <strong>Drop a JSON Resume or a profile.json on this page,</strong> or fill in the form. Nothing
            is uploaded: it stays in this browser.
          </p>
        }
      />
      <Preview />
      <ProfileForm />
    </main>
  );
}
