import type { Profile } from '@pocket-arcade/core';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { FileButton, bytesOf } from '../parts/files.tsx';
import { Fold } from '../parts/fold.tsx';
import { NotStored, Refusal, notLoaded, useRefusal } from '../parts/notices.tsx';
import { keptForm } from './own-profile.ts';
import './profile.css';

/** A change to the whole profile, which can be taken back until the next one. */
interface Replacement {
  sentence: string;
  notes: string[];
  before: Profile | null;
  after: Profile | null;
}

/** A file that misses its mark would replace the page, so the whole page takes it. */
function useDrops(onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onFile);
  useEffect(() => {
    function hear(event: DragEvent): void {
      const isOnAButton = event.target instanceof HTMLInputElement && event.target.type === 'file';
      const isOurs = !isOnAButton && event.dataTransfer?.types.includes('Files') === true;
      setOver(isOurs && event.type === 'dragover');
      if (!isOurs) return;
      event.preventDefault();
      const [file] = event.dataTransfer?.files ?? [];
      if (file && event.type === 'drop') take(file);
    }
    const life = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      document.addEventListener(type, hear, { signal: life.signal });
    return () => life.abort();
  }, []);
  return isOver;
}

interface ResumeDropProps {
  /** What stands before the buttons. */
  lead?: ReactNode;
  /** More buttons. */
  children?: ReactNode;
}

/** Makes a résumé the visitor's profile, and forgets it again. */
export function ResumeDrop({ lead, children }: ResumeDropProps): ReactElement {
  const { data: form, isStored } = useStore(keptForm);
  const [last, setLast] = useState<Replacement | null>(null);
  const [refusal, attempt] = useRefusal();

  function replace(after: Profile | null, sentence: string, notes: string[] = []): void {
    setLast({ before: keptForm.getState().data, after, sentence, notes });
    keptForm.keep(after);
  }

  function read(file: File): void {
    attempt(async () => {
      const { MOST_BYTES, readProfile } = await import('@pocket-arcade/profile').catch(notLoaded);
      const { profile, notes } = readProfile(await bytesOf(file, MOST_BYTES));
      replace(profile, `${file.name} is now your profile.`, notes);
    });
  }

  const isOver = useDrops(read);
  return (
    <div className="resume-drop" data-over={isOver || undefined}>
      {lead}
      <div className="buttons">
        {children}
        <FileButton onFiles={([file]) => read(file)}>Choose a résumé</FileButton>
        {form && (
          <button type="button" onClick={() => attempt(() => replace(null, 'Your profile is forgotten.'))}>
            Forget me
          </button>
        )}
      </div>
      <Refusal>{refusal}</Refusal>
      {form && !isStored && <NotStored what="your profile" />}
      {last?.after === form && (
        <div className="outcome">
          <p role="status">
            {last.sentence}{' '}
            <button type="button" className="text-button" onClick={() => keptForm.keep(last.before)}>
              Undo
            </button>
          </p>
          {last.notes.length > 0 && (
            <Fold heading="What was changed or left out">
              {last.notes.map((note) => (
                <p key={note}>{note}</p>
              ))}
            </Fold>
          )}
        </div>
      )}
    </div>
  );
}
