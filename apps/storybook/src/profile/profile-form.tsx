import { PROFILE_LIMITS, type Profile, type ProfileLink, type Work } from '@pocket-arcade/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Fold } from '../parts/fold.tsx';
import { DraftInput, RemoveButton } from '../parts/inputs.tsx';
import { Refusal, useRefusal } from '../parts/notices.tsx';
import { LinkField, PictureField, TextField, type FieldProps } from './fields.tsx';
import { skillsIn } from './form.ts';
import { keptForm } from './own-profile.ts';

const BLANK: Profile = { name: '' };
const BLANK_WORK: Work = { title: '' };
const BLANK_LINK: ProfileLink = { label: '', url: '' };

/** A change is made to the form as it is by then, since a picture takes a moment to read. */
function edit(change: (form: Profile) => Partial<Profile>): void {
  const form = keptForm.getState().data ?? BLANK;
  keptForm.keep({ ...form, ...change(form) });
}

interface ListProps<Item> {
  noun: string;
  items: readonly Item[];
  blank: Item;
  most: number;
  onEdit: (change: (items: readonly Item[]) => readonly Item[]) => void;
  children: (item: Item, set: (part: Partial<Item>) => void) => ReactNode;
}

function List<Item>({ noun, items, blank, most, onEdit, children }: ListProps<Item>): ReactElement {
  const [removed, setRemoved] = useState<{ item: Item; place: number } | null>(null);
  function remove(item: Item, place: number): void {
    setRemoved({ item, place });
    onEdit((now) => now.toSpliced(place, 1));
  }
  function restore({ item, place }: { item: Item; place: number }): void {
    setRemoved(null);
    onEdit((now) => now.toSpliced(place, 0, item));
  }
  const setAt = (place: number) => (part: Partial<Item>) =>
    onEdit((now) => now.map((each, at) => (at === place ? { ...each, ...part } : each)));
  return (
    <>
      {items.map((item, place) => (
        <div key={place} className="form-item" role="group" aria-label={`${noun} ${place + 1}`}>
          {children(item, setAt(place))}
          <RemoveButton label={`Remove this ${noun}`} onClick={() => remove(item, place)} />
        </div>
      ))}
      {items.length < most && (
        <div className="buttons">
          <button type="button" onClick={() => onEdit((now) => [...now, blank])}>
            Add a {noun}
          </button>
          {removed && (
            <button type="button" className="text-button" onClick={() => restore(removed)}>
              Bring back the removed {noun}
            </button>
          )}
        </div>
      )}
    </>
  );
}

function WorkFields({ work, set }: { work: Work; set: (part: Partial<Work>) => void }): ReactElement {
  const { title, url, picture, summary } = work;
  return (
    <Fold heading={<bdi>{title.trim() || 'It shows once it has a title'}</bdi>} startsOpen={title === ''}>
      <TextField label="Title" value={title} onChange={(text) => set({ title: text })} />
      <LinkField
        label="Link"
        placeholder="example.org/work"
        value={url}
        onChange={(text) => set({ url: text })}
      />
      <PictureField label="Picture" value={picture} onChange={(text) => set({ picture: text })} />
      <TextField label="Summary" rows={2} value={summary} onChange={(text) => set({ summary: text })} />
    </Fold>
  );
}

export function ProfileForm(): ReactElement {
  const form = useStore(keptForm, ({ data }) => data ?? BLANK);
  const [refusal, attempt] = useRefusal();
  const field = (name: 'name' | 'headline' | 'about' | 'portrait'): Omit<FieldProps, 'label'> => ({
    value: form[name],
    onChange: (text) => edit(() => ({ [name]: text })),
  });
  return (
    <div className="profile-form">
      <TextField {...field('name')} label="Name" placeholder="This alone is enough" />
      <TextField {...field('headline')} label="Headline" placeholder="What you do" />
      <PictureField {...field('portrait')} label="Portrait" />
      <label className="field">
        <span>Skills</span>
        <DraftInput
          placeholder="Illustration, React, Sound"
          value={form.skills?.join(', ') ?? ''}
          onType={(text) => attempt(() => edit(() => ({ skills: skillsIn(text) })))}
        />
      </label>
      <Refusal>{refusal}</Refusal>
      <TextField {...field('about')} label="About you" rows={2} />
      <h2>Works</h2>
      <List
        noun="work"
        items={form.works ?? []}
        blank={BLANK_WORK}
        most={PROFILE_LIMITS.works}
        onEdit={(change) => edit(({ works = [] }) => ({ works: change(works) }))}
      >
        {(work, set) => <WorkFields work={work} set={set} />}
      </List>
      <h2>Links</h2>
      <List
        noun="link"
        items={form.links ?? []}
        blank={BLANK_LINK}
        most={PROFILE_LIMITS.links}
        onEdit={(change) => edit(({ links = [] }) => ({ links: change(links) }))}
      >
        {({ label, url }, set) => (
          <div className="link-fields">
            <TextField
              label="Label"
              placeholder="Website"
              value={label}
              onChange={(text) => set({ label: text })}
            />
            <LinkField
              label="Address"
              placeholder="example.org"
              value={url}
              onChange={(text) => set({ url: text })}
            />
          </div>
        )}
      </List>
    </div>
  );
}
