import { PROFILE_LIMITS, readQuest, type Profile, type Quest } from '@pocket-arcade/core';
import { makeTown } from '@pocket-arcade/core/town';
import { count } from '@pocket-arcade/levels';
import { FileUser } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { withOnlyRooms } from '../document/rooms.ts';
import { notify, setView } from '../state/view.ts';
import { openAsNew } from '../storage/library.ts';
import { attempt } from '../widgets/attempt.ts';
import { TextInput } from '../widgets/fields.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { Plan, SeedInput } from './plan.tsx';
import { useProfileFile } from './profile-file.ts';

/** The seed that `pocket-arcade town` takes when it is given none. */
const USUAL_SEED = 1;

function townOf(profile: Profile, seed: number): Quest {
  return readQuest(makeTown({ ...profile, name: profile.name.trim() || 'You' }, { seed }));
}

export function TownDialog(): ReactElement {
  const [profile, setProfile] = useState<Profile>({ name: '' });
  const [seed, setSeed] = useState(USUAL_SEED);
  const chooseProfile = useProfileFile((read) => {
    setProfile(read.profile);
    notify('note', `Read the profile of ${read.profile.name}`, ...read.notes);
  });
  const settledProfile = useDeferredValue(profile);
  const { made: streets, fault } = useMemo(
    () => attempt(() => withOnlyRooms(townOf(settledProfile, seed), ({ area }) => area !== 'house')),
    [settledProfile, seed],
  );
  const { name, headline = '', works = [], skills = [], links = [] } = profile;

  function accept(): void {
    const { made: town } = attempt(() => townOf(profile, seed));
    if (!town) return;
    openAsNew(town);
    setView({ tool: 'select' });
  }

  return (
    <Sheet title="A town from a profile" size="narrow">
      <Plan
        level={streets}
        caution={fault}
        action="Open this town"
        onAccept={streets && name.trim() ? accept : null}
      >
        <Button className="button outlined" onPress={chooseProfile}>
          <FileUser aria-hidden />
          From a profile or résumé…
        </Button>
        <p className="quiet">
          {works.length + skills.length + links.length > 0
            ? `It shows ${count(works.length, 'work')}, ${count(skills.length, 'skill')} and ${count(links.length, 'link')}.`
            : 'Give a profile.json or a JSON Resume. Its works fill a gallery, its skills a workshop and its links a post office. A name alone makes a start.'}
        </p>
        <div className="pairs">
          <TextInput
            label="Name"
            longest={PROFILE_LIMITS.line}
            value={name}
            onChange={(next) => setProfile({ ...profile, name: next })}
          />
          <TextInput
            label="Trade"
            longest={PROFILE_LIMITS.line}
            value={headline}
            onChange={(next) => setProfile({ ...profile, headline: next })}
          />
          <SeedInput value={seed} onChange={setSeed} />
        </div>
      </Plan>
    </Sheet>
  );
}
