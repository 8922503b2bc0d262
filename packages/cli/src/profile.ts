import { within } from '@pocket-arcade/levels';
import { MOST_BYTES, readProfile } from '@pocket-arcade/profile';
import { STANDARD_STREAM, load, tell } from './disk.ts';
import { writeFiles, type Permission } from './write.ts';

export async function makeProfile(source: string, target: string, permission: Permission): Promise<void> {
  const { fileName, bytes } = await load(source, MOST_BYTES);
  const { profile, notes } = within(fileName, () => readProfile(bytes));
  const content = `${JSON.stringify(profile, null, 2)}\n`;
  if (target === STANDARD_STREAM) process.stdout.write(content);
  else await writeFiles([{ path: target, content }], permission);
  tell(fileName, notes);
}
