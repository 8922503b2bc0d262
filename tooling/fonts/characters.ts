import subsetFont from 'subset-font';

/** The first and last character of each run in a font's `cmap`, which has either of the two usual formats. */
function rangesOf(font: Buffer): [first: number, last: number][] {
  const table = font.readUInt32BE(font.indexOf('cmap') + 8);
  const start = table + font.readUInt32BE(table + 8);
  if (font.readUInt16BE(start) === 12)
    return Array.from({ length: font.readUInt32BE(start + 12) }, (_, range) => [
      font.readUInt32BE(start + 16 + 12 * range),
      font.readUInt32BE(start + 20 + 12 * range),
    ]);
  const count = font.readUInt16BE(start + 6) / 2;
  return Array.from({ length: count }, (_, range) => [
    font.readUInt16BE(start + 16 + 2 * count + 2 * range),
    font.readUInt16BE(start + 14 + 2 * range),
  ]);
}

/** Those of some characters that a font file has glyphs for. */
export async function charactersIn(font: Uint8Array, wanted: string): Promise<string[]> {
  const subset = await subsetFont(Buffer.from(font), wanted, { targetFormat: 'sfnt', keepFeatures: [] });
  const ranges = subset.includes('cmap') ? rangesOf(subset) : [];
  return Array.from(wanted).filter((character) => {
    const code = character.codePointAt(0) ?? 0;
    return ranges.some(([first, last]) => first <= code && code <= last);
  });
}
