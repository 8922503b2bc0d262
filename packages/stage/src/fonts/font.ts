/** A typeface that travels inside the script, so that nothing is fetched. */
export interface Font {
  /** A name of our own, so that it cannot replace one of the host's fonts. */
  family: string;
  load(): FontFace;
}

/** `data` is a WOFF2 file in base 64. */
export function loadFont(family: string, data: string): FontFace {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  // Claiming every weight keeps the browser from smearing a bold of its own.
  return new FontFace(family, bytes, { weight: '100 900' });
}
