import type { ReactElement } from 'react';
import { Button, Tool } from './buttons.tsx';
import { useShell } from './context.ts';
import { Icon } from './icons.tsx';

const CAMERA_ICON = 'M2 6h4l1.5-2h5L14 6h4v10H2zM10 8.5a2.2 2.2 0 1 0 .01 0';

/** Downloads the picture as a PNG named after the title. It is a tool for the Bar, unless it is `worded`. */
export function SavePicture({ label, worded }: { label: string; worded?: boolean }): ReactElement {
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

  const save = (): void => picture.querySelector('canvas')?.toBlob(download);
  if (!worded) return <Tool icon={CAMERA_ICON} label={label} onPress={save} />;
  return (
    <Button className="pa-button pa-save" onPress={save}>
      <Icon path={CAMERA_ICON} />
      {label}
    </Button>
  );
}
