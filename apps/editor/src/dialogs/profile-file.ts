import type { Profile } from '@pocket-arcade/core';
import { fileOpen } from 'browser-fs-access';
import { useIntake } from '../state/intake.ts';
import { asking } from '../storage/background.ts';

export interface ReadProfile {
  profile: Profile;
  /** What was changed or left out. */
  notes: string[];
}

/** Takes a profile or a résumé that is dropped or pasted, and gives a way to choose one. */
export function useProfileFile(take: (read: ReadProfile) => void): () => void {
  const read = (coming: Promise<File>): void =>
    void asking('That profile could not be read', async () => {
      const file = await coming;
      const { MOST_BYTES, readProfile } = await import('@pocket-arcade/profile');
      // One byte too many is enough for the reader to refuse it.
      take(readProfile(new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer())));
    });
  useIntake((file) => read(Promise.resolve(file)));
  return () => read(fileOpen());
}
