import { readFileSync } from 'node:fs';
import { root } from '../workspace.ts';

/** The examples of a page of the manual whose first line names a file, such as `// page.tsx`, by that name. */
export function filesOfPage(page: string): Record<string, string> {
  const blocks = readFileSync(`${root}/${page}`, 'utf8').matchAll(/^```\w+\n(\/\/ ([\w.-]+)\n[^]*?)^```/gm);
  return Object.fromEntries([...blocks].map(([, code = '', name = '']) => [name, code]));
}
