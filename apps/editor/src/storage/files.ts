import {
  EXTENSIONS,
  count,
  exportLevel,
  type Exported,
  type Format,
  type Level,
} from '@pocket-arcade/levels';
import { directoryOpen, fileOpen, fileSave } from 'browser-fs-access';
import { currentLevel, useDocument } from '../state/document.ts';
import { notify } from '../state/view.ts';
import { fileNameOf } from './archive.ts';
import { asking, inBackground } from './background.ts';
import { fromFiles, isClutter } from './given.ts';
import { listLevels } from './levels.ts';
import { levelOf } from './library.ts';
import { handles, openFiles } from './opening.ts';

export function chooseFile(): Promise<void> {
  return openFiles(fileOpen({ multiple: true }).then(fromFiles));
}

export function chooseFolder(): Promise<void> {
  const chosen = directoryOpen({ recursive: true, skipDirectory: ({ name }) => isClutter(name) });
  // An empty folder comes as itself.
  const isWanted = (file: File): boolean => file instanceof File && !isClutter(file.name);
  return openFiles(chosen.then((files) => fromFiles(files.filter(isWanted))));
}

/** Saves to the level's own file, and asks for one the first time. */
export function saveFile(): Promise<void> {
  const { id } = useDocument.getState();
  const level = currentLevel();
  return asking('The file could not be saved', async () => {
    const blob = new Blob([exportLevel(level).text], { type: 'application/json' });
    const handle = await fileSave(
      blob,
      { fileName: fileNameOf(level, '.json'), extensions: ['.json'] },
      handles.get(id),
    );
    if (handle) handles.set(id, handle);
    notify('note', `Saved ${handle?.name ?? fileNameOf(level, '.json')}`);
  });
}

export function download(name: string, content: BlobPart): void {
  const link = Object.assign(document.createElement('a'), {
    download: name,
    href: URL.createObjectURL(new Blob([content])),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Downloads a level, and says what the format left out. */
export function downloadLevel(level: Level, format: Format): Exported['notes'] {
  const { text, companions, notes } = exportLevel(level, format);
  download(fileNameOf(level, EXTENSIONS[format]), text);
  for (const { name, bytes } of companions) download(name, bytes.slice());
  return [...notes, ...companions.map(({ name }) => `Keep ${name} in the same folder as the map.`)];
}

export function downloadAll(): Promise<void> {
  return asking('Your levels could not be downloaded', () =>
    inBackground(async ({ jobs, wait }) => {
      const { cards } = await listLevels();
      const levels = await wait('Gathering your levels', Promise.all(cards.map(levelOf)));
      const readable = levels.filter((level) => level !== null);
      const name = `pocket-arcade-levels-${new Date().toISOString().slice(0, 10)}.zip`;
      download(name, await wait('Packing your levels', jobs.writeArchive(readable)));
      const { unreadable } = await listLevels();
      notify(
        'note',
        `Downloaded ${count(readable.length, 'level')} as ${name}`,
        'Open it here, or in another browser, to have them back. The bin and earlier versions are not in it.',
        ...(unreadable.length > 0 ? ['Drafts that cannot be read have downloads of their own.'] : []),
      );
    }),
  );
}
