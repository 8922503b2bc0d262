import { PROFILE_LIMITS, readQuest, type Profile, type Quest } from '@pocket-arcade/core';
import { makeTown } from '@pocket-arcade/core/town';
import { count, messageOf } from '@pocket-arcade/levels';
import { FileUser } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { withOnlyRooms } from '../document/rooms.ts';
import { notify, setView } from '../state/view.ts';
import { openAsNew } from '../storage/library.ts';
import { TextInput } from '../widgets/fields.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { Plan, SeedInput } from './plan.tsx';
import { useProfileFile } from './profile-file.ts';

/** The seed that `pocket-arcade town` takes when it is given none. */
const USUAL_SEED = 1;

function attempt(profile: Profile, seed: number): { town: Quest | null; fault: string } {
  try {
    return {
      town: readQuest(makeTown({ ...profile, name: profile.name.trim() || 'You' }, { seed })),
      fault: '',
    };
  } catch (thrown) {
    return { town: null, fault: messageOf(thrown) };
  }
}

export function TownDialog(): ReactElement {
  const [profile, setProfile] = useState<Profile>({ name: '' });
  const [seed, setSeed] = useState(USUAL_SEED);
  const chooseProfile = useProfileFile((read) => {
    setProfile(read.profile);
    notify('note', `Read the profile of ${read.profile.name}`, ...read.notes);
  });
  const settledProfile = useDeferredValue(profile);
  const { streets, fault } = useMemo(() => {
    const { town, ...rest } = attempt(settledProfile, seed);
    return { streets: town && withOnlyRooms(town, ({ area }) => area !== 'house'), ...rest };
  }, [settledProfile, seed]);
  const { name, headline = '', works = [], skills = [], links = [] } = profile;

  function accept(): void {
    const { town } = attempt(profile, seed);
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
