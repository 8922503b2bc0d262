import subsetFont from 'subset-font';

/** The ranges of the format 4 `cmap` that a subset is given. The last only closes the table. */
function rangesOf(font: Buffer): [first: number, last: number][] {
  const table = font.readUInt32BE(font.indexOf('cmap') + 8);
  const start = Array.from(
    { length: font.readUInt16BE(table + 2) },
    (_, record) => table + font.readUInt32BE(table + 8 + 8 * record),
  ).find((offset) => font.readUInt16BE(offset) === 4);
  if (start === undefined) return [];
  const count = font.readUInt16BE(start + 6) / 2;
  return Array.from({ length: count - 1 }, (_, range) => [
    font.readUInt16BE(start + 16 + 2 * count + 2 * range),
    font.readUInt16BE(start + 14 + 2 * range),
  ]);
}

/** Those of some characters that a font file has glyphs for. */
export async function charactersIn(font: Uint8Array, wanted: string): Promise<string[]> {
  const ranges = rangesOf(
    await subsetFont(Buffer.from(font), wanted, { targetFormat: 'sfnt', keepFeatures: [] }),
  );
  return Array.from(wanted).filter((character) => {
    const code = character.codePointAt(0) ?? 0;
    return ranges.some(([first, last]) => first <= code && code <= last);
  });
}
