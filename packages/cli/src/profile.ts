import { lstatSync } from 'node:fs';
import { within } from '@pocket-arcade/levels';
import { MOST_BYTES, readProfile } from '@pocket-arcade/profile';
import { STANDARD_STREAM, load, tell, writeWhole } from './disk.ts';

function save(path: string, content: string, force: boolean): void {
  if (!force && lstatSync(path, { throwIfNoEntry: false }))
    throw new Error('The file is already there. Choose another name, or use --force to write over it.');
  writeWhole([{ path, content }]);
}

export async function makeProfile(
  source: string,
  target: string,
  { force = false }: { force?: boolean },
): Promise<void> {
  const { fileName, bytes } = await load(source, MOST_BYTES);
  const { profile, notes } = within(fileName, () => readProfile(bytes));
  const content = `${JSON.stringify(profile, null, 2)}\n`;
  if (target === STANDARD_STREAM) process.stdout.write(content);
  else within(`${target}: Nothing was written`, () => save(target, content, force));
  tell(fileName, notes);
}
