import { messageOf } from '@pocket-arcade/levels';
import { readClip, writeClip, type Clip } from '../document/clip.ts';
import { release } from '../state/gesture.ts';
import { handOver } from '../state/intake.ts';
import { notify, useView } from '../state/view.ts';
import { fromTransfer } from '../storage/given.ts';
import { openFiles, openText } from '../storage/opening.ts';
import { isForSomethingElse, isInField } from './focus.ts';
import { takeAsArt } from './kit.ts';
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

function receiveText(text: string): void {
  try {
    const clip = readClip(text);
    if (!clip) void openText(text);
    else if (useView.getState().dialog === null) paste(clip);
    else notify('note', 'That is a piece of a level', 'Close this dialog, and paste it into one.');
  } catch (thrown) {
    notify('error', 'That could not be pasted', messageOf(thrown));
  }
}

function receive(event: Event, data: DataTransfer | null): void {
  if (!data) return;
  const text = data.getData('text/plain');
  // A spreadsheet copies its cells as text and as a picture, where a file comes with no more than its name.
  const isText = data.files.length === 0 || (data.types.includes('text/html') && text.includes('\t'));
  if (isText && isInField(event)) return;
  event.preventDefault();
  release();
  const [file] = isText ? [new File([text], 'Pasted text')] : data.files;
  if (file && (handOver(file) || (data.files.length === 1 && takeAsArt(file)))) return;
  if (!isText) void openFiles(fromTransfer(data));
  else if (text.trim()) receiveText(text);
}

/** Copies and pastes pieces of a level, and opens files or text that are pasted or dropped. */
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
  document.addEventListener('paste', (event) => receive(event, event.clipboardData));
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => receive(event, event.dataTransfer));
}
