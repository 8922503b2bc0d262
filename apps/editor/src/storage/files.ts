import {
  EXTENSIONS,
  LevelError,
  MOST_BYTES,
  exportLevel,
  importLevel,
  messageOf,
  type Exported,
  type Format,
  type ImportSettings,
  type Level,
} from '@pocket-arcade/levels';
import { fileOpen, fileSave } from 'browser-fs-access';
import { currentLevel, useDocument } from '../state/document.ts';
import { notify, setView } from '../state/view.ts';
import { openAsNew } from './library.ts';

/** The files that open levels came from or were saved to, where the browser can write back to them. */
const handles = new Map<string, FileSystemFileHandle>();

/** Runs something that may ask the user for a file. Saying no is not an error. */
async function asking(failure: string, task: () => Promise<void>): Promise<void> {
  try {
    await task();
  } catch (thrown) {
    if (!(thrown instanceof DOMException && thrown.name === 'AbortError'))
      notify('error', failure, messageOf(thrown));
  }
}

/** Opens a file's content as a new level, asks what it leaves open, or says what is wrong with it. */
export function openContent(
  content: Uint8Array | string,
  settings: ImportSettings & { fileName: string },
): Level | null {
  const { fileName } = settings;
  try {
    const { level, notes } = importLevel(content, settings);
    openAsNew(level);
    notify('note', `Opened ${fileName}`, ...notes);
    return level;
  } catch (thrown) {
    const question = thrown instanceof LevelError && thrown.question;
    if (question)
      setView({
        dialog: {
          type: 'question',
          fileName,
          content,
          question,
          kind: settings.kind === 'quest' ? 'quest' : undefined,
        },
      });
    else
      notify(
        'error',
        'That could not be opened',
        messageOf(thrown),
        'The level that you had open is as it was.',
      );
    return null;
  }
}

export function openFile(file: File & { handle?: FileSystemFileHandle }, kind?: 'quest'): Promise<void> {
  return asking('That could not be opened', async () => {
    const content = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
    const level = openContent(content, { fileName: file.name, kind });
    // Saving writes our own format, and must not replace a file of another.
    const isOurs = level && /"format"\s*:\s*"pocket-arcade\//.test(new TextDecoder().decode(content));
    if (isOurs && file.handle) handles.set(useDocument.getState().id, file.handle);
  });
}

export function chooseFile(kind?: 'quest'): Promise<void> {
  return asking('That could not be opened', async () => openFile(await fileOpen(), kind));
}

export function fileNameOf({ name }: Level, extension: string): string {
  return (
    (name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 80) ?? 'level') + extension
  );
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
