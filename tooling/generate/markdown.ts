/** A column whose first cell is a number is set to the right. */
export function table(heads: string[], rows: (string | number)[][]): string {
  const rule = heads.map((_, column) => (typeof rows[0]?.[column] === 'number' ? '--:' : '---'));
  const inCell = (cell: string | number): string => String(cell).replaceAll('|', '\\|');
  return [heads, rule, ...rows].map((cells) => `| ${cells.map(inCell).join(' | ')} |`).join('\n');
}

export function code(text: string): string {
  return `\`${text.replaceAll('\n', '\\n')}\``;
}
