import type { Drawing, Frame } from '@pocket-arcade/core';
import { createContext } from '@pocket-arcade/stage';
import { fileOpen } from 'browser-fs-access';
import type { Dialog, DialogOf } from '../state/dialog.ts';
import { useIntake } from '../state/intake.ts';
import { setView } from '../state/view.ts';
import { asking } from '../storage/background.ts';
import { download } from '../storage/files.ts';
import { FACINGS, sizeOf, sizeOfFrame } from './pixels.ts';
import type { Pixels } from './sheet.ts';

const LONGEST_SIDE = 4096;
/** A PNG begins with these four bytes, and has its width and height at these places. */
const HEADER = { signature: 0x89504e47, width: 16, height: 20, bytes: 24 };

/** Its size is read from its header, so that a huge one is refused before it is unpacked. */
export async function readPng(file: Blob): Promise<Pixels> {
  const header = new DataView(await file.slice(0, HEADER.bytes).arrayBuffer());
  if (header.byteLength < HEADER.bytes || header.getUint32(0) !== HEADER.signature)
    throw new Error('That is not a PNG. Save the picture as one, which keeps every pixel as it was drawn.');
  const [width, height] = [header.getUint32(HEADER.width), header.getUint32(HEADER.height)];
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new Error(`It is ${width} × ${height} pixels, and a sheet may be ${LONGEST_SIDE} a side at most.`);
  const picture = await createImageBitmap(file, { colorSpaceConversion: 'none' }).catch(() => {
    throw new Error('The PNG is damaged, or was cut short.');
  });
  const context = createContext(width, height);
  context.drawImage(picture, 0, 0);
  const bytes = new DataView(context.getImageData(0, 0, width, height).data.buffer);
  const colours = new Uint32Array(width * height).map((_, index) =>
    bytes.getUint8(4 * index + 3) === 0 ? 0 : bytes.getUint32(4 * index),
  );
  return { width, height, colours };
}

export function imageOfPixels({ width, height, colours }: Pixels): ImageData {
  const image = new ImageData(width, height);
  const bytes = new DataView(image.data.buffer);
  colours.forEach((colour, index) => bytes.setUint32(4 * index, colour));
  return image;
}

export function imageOfFrame(inks: Drawing['inks'], frame: Frame): ImageData {
  const { width, height } = sizeOfFrame(frame);
  const known = new Map(
    Object.entries(inks).map(([mark, colour]) => [mark, Number.parseInt(colour.slice(1).padEnd(8, 'f'), 16)]),
  );
  const colours = new Uint32Array(width * height).map(
    (_, index) => known.get(frame[Math.floor(index / width)]?.[index % width] ?? '') ?? 0,
  );
  return imageOfPixels({ width, height, colours });
}

/** A frame after a frame, and a row for each facing. */
export function downloadPng(drawing: Drawing): void {
  const { width, height } = sizeOf(drawing);
  const rows = FACINGS.map((facing) => drawing[facing] ?? []).filter((frames) => frames.length > 0);
  const context = createContext(width * Math.max(...rows.map(({ length }) => length)), height * rows.length);
  for (const [row, frames] of rows.entries())
    frames.forEach((frame, column) =>
      context.putImageData(imageOfFrame(drawing.inks, frame), column * width, row * height),
    );
  context.canvas.toBlob((blob) => blob && download(`${drawing.name}.png`, blob));
}

/** Takes a sheet that is dropped or pasted, and gives a way to choose one. */
export function useSheetFile(
  purpose: Omit<DialogOf<'sheet'>, 'type' | 'file'> & { back: Dialog | null },
): () => void {
  const open = (file: File): void => setView({ dialog: { ...purpose, type: 'sheet', file } });
  useIntake(open);
  return () =>
    void asking('That could not be opened', async () =>
      open(await fileOpen({ mimeTypes: ['image/png'], extensions: ['.png'] })),
    );
}
