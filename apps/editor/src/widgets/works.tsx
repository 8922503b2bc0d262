import { PROFILE_LIMITS, type Quest, type ShownWork } from '@pocket-arcade/core';
import { ChevronDown, Frame, ImageOff, Plus, Settings2, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { ensureSpace } from '../commands/kit.ts';
import { withAdded } from '../document/kit.ts';
import { workFor } from '../document/works.ts';
import { editQuest, inOneStep } from '../state/document.ts';
import { openDialog, setView, useView } from '../state/view.ts';
import { Chooser, type Option } from './chooser.tsx';

interface Props {
  quest: Quest;
  id?: string;
  value: string;
  onChoose: (id: string) => void;
}

/** Picks one of the world's works, or none, or begins a new one. */
export function WorkChooser({ quest, id, value, onChoose }: Props): ReactElement {
  const { works = [] } = quest;
  const work = works.find((each) => each.id === value);
  const words = work?.title ?? (value ? `${value} (no such work)` : 'No work');

  function create(title: string): void {
    if (!ensureSpace(quest, 'work')) return;
    const made = workFor(quest, { title });
    inOneStep(() => {
      editQuest((world) => withAdded(world, 'work', made));
      onChoose(made.id);
    });
    openDialog({ type: 'works' });
  }

  const more = (typed: string): Option[] =>
    typed
      ? [{ label: `New “${typed}”`, icon: Plus, choose: () => create(typed) }]
      : [
          ...(value ? [{ label: 'No work', icon: X, choose: () => onChoose('') }] : []),
          { label: 'All works…', icon: Settings2, choose: () => openDialog({ type: 'works' }) },
        ];
  return (
    <Chooser
      id={id}
      name={`Work: ${words}`}
      label="Works"
      placeholder="Find a work, or name a new one"
      invitesTyping={works.length === 0}
      longest={PROFILE_LIMITS.line}
      options={() =>
        works.map((each) => ({ label: each.title, icon: Frame, choose: () => onChoose(each.id) }))
      }
      more={more}
    >
      <span className={value && !work ? 'missing' : undefined}>{words}</span>
      <ChevronDown aria-hidden />
    </Chooser>
  );
}

/** The other site that a picture would be fetched from. Null for one of this site, or one that is written out. */
function outsideHostOf(address: string): string | null {
  try {
    const { protocol, origin, host } = new URL(address, location.href);
    return protocol === 'data:' || origin === location.origin ? null : host || protocol;
  } catch {
    return null;
  }
}

/** To fetch a picture tells its site who is looking, so one from elsewhere waits to be asked for. */
export function WorkPicture({ work: { picture } }: { work: ShownWork }): ReactElement | null {
  const isTrusted = useView((view) => view.isTrusted);
  const [broken, setBroken] = useState<string | null>(null);
  if (!picture) return null;
  const host = outsideHostOf(picture);
  if (host && !isTrusted) {
    return (
      <Button className="work-picture" onPress={() => setView({ isTrusted: true })}>
        Show pictures from other sites <small>{host}</small>
      </Button>
    );
  }
  return broken === picture ? (
    <span className="work-picture">
      <ImageOff aria-hidden /> Not found from here
    </span>
  ) : (
    <img
      className="work-picture"
      src={picture}
      alt=""
      referrerPolicy="no-referrer"
      onError={() => setBroken(picture)}
    />
  );
}
