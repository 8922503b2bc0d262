import type { ReactElement } from 'react';
import { Tool } from './buttons.tsx';
import { useShell } from './context.ts';

const CAMERA_ICON = 'M2 6h4l1.5-2h5L14 6h4v10H2zM10 8.5a2.2 2.2 0 1 0 .01 0';

/** A tool for a title's Bar, which downloads the picture as a PNG named after the title. */
export function SavePicture({ label }: { label: string }): ReactElement {
  const { title, elements } = useShell();
  const { picture } = elements;

  function download(blob: Blob | null): void {
    if (!blob) return;
    const href = URL.createObjectURL(blob);
    Object.assign(picture.ownerDocument.createElement('a'), {
      href,
      download: `${title.rules.id}.png`,
    }).click();
    URL.revokeObjectURL(href);
  }

  return (
    <Tool
      icon={CAMERA_ICON}
      label={label}
      onPress={() => picture.querySelector('canvas')?.toBlob(download)}
    />
  );
}
