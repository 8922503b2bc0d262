import { makeTown, within } from '@pocket-arcade/levels';
import { MOST_BYTES, readProfile, type Profile } from '@pocket-arcade/profile';
import { STANDARD_STREAM, load, tell } from './disk.ts';
import { saveLevel, type Saving } from './level.ts';
import { writeFiles, type Permission } from './write.ts';

/** Reads a résumé or a profile, and once `task` has done with it, says what was left out. */
async function withProfile(source: string, task: (profile: Profile) => Promise<void>): Promise<void> {
  const { fileName, bytes } = await load(source, MOST_BYTES);
  const { profile, notes } = within(fileName, () => readProfile(bytes));
  await task(profile);
  tell(fileName, notes);
}

/** People add to a profile by hand, so none is replaced unasked. */
function lossOf(): string {
  return 'It differs from the new profile, and would be lost.';
}

export function writeProfile(source: string, target: string, permission: Permission): Promise<void> {
  return withProfile(source, async (profile) => {
    const content = `${JSON.stringify(profile, null, 2)}\n`;
    if (target === STANDARD_STREAM) process.stdout.write(content);
    else await writeFiles([{ path: target, content, lossOf }], permission);
  });
}

export function writeTown(source: string, target: string, options: Saving & { seed: number }): Promise<void> {
  return withProfile(source, (profile) =>
    saveLevel(makeTown(profile, { seed: options.seed }), target, options),
  );
}
