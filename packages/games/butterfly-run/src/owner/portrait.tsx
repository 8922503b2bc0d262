import { useState, type ReactElement } from 'react';

/** Lies over the initials on the cover's nameplate. As an element, a foreign picture leaves the cover's canvas readable. */
export function Portrait({ src }: { src: string | undefined }): ReactElement | null {
  const [broken, setBroken] = useState<string>();
  if (!src || src === broken) return null;
  return <img className="portrait" src={src} alt="" draggable={false} onError={() => setBroken(src)} />;
}
