import { messageOf } from '@pocket-arcade/levels';
import { readClip, writeClip, type Clip } from '../document/clip.ts';
import { release } from '../state/gesture.ts';
import { notify, useView } from '../state/view.ts';
import { openContent, openFile } from '../storage/files.ts';
import { deleteSelection, paste, selectedClip } from './selection.ts';

/** For the buttons, which may not be let at the system's clipboard. */
let lastCopied: Clip | null = null;

export function copy(): void {
  lastCopied = selectedClip() ?? lastCopied;
  if (lastCopied) navigator.clipboard?.writeText(writeClip(lastCopied)).catch(() => {});
}

export function cut(): void {
  copy();
  deleteSelection();
}

export function pasteLastCopied(): void {
  if (lastCopied) paste(lastCopied);
  else notify('note', 'Nothing has been copied yet');
}

/** Whether a key or a paste belongs to a field or a dialog, and not to the level. */
export function isForSomethingElse({ target }: Event): boolean {
  return (
    useView.getState().dialog !== null ||
    (target instanceof Element &&
      target.matches('input:not([type=checkbox], [type=color]), textarea, select'))
  );
}

function receive({ files: [file], ...data }: { files: Iterable<File>; text: string }): void {
  release();
  if (file) return void openFile(file);
  try {
    const clip = readClip(data.text);
    if (clip) paste(clip);
    else if (data.text.trim()) openContent(data.text, { fileName: 'Pasted level' });
  } catch (thrown) {
    notify('error', 'That could not be pasted', messageOf(thrown));
  }
}

/** Copies and pastes pieces of a level, and opens a file or text that is pasted or dropped. */
export function listenToClipboard(): void {
  for (const type of ['copy', 'cut'] as const) {
    document.addEventListener(type, (event) => {
      const clip = isForSomethingElse(event) || getSelection()?.toString() ? null : selectedClip();
      if (!clip) return;
      event.preventDefault();
      event.clipboardData?.setData('text/plain', writeClip(clip));
      lastCopied = clip;
      if (type === 'cut') deleteSelection();
    });
  }
  document.addEventListener('paste', (event) => {
    const data = event.clipboardData;
    if (data && !isForSomethingElse(event)) receive({ files: data.files, text: data.getData('text/plain') });
  });
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => {
    const data = event.dataTransfer;
    if (!data || (data.files.length === 0 && isForSomethingElse(event))) return;
    event.preventDefault();
    receive({ files: data.files, text: data.getData('text/plain') });
  });
}
