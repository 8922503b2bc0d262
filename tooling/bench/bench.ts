// Runs every part in parts/, or the ones named: `npm run bench -- frames`.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';

const parts = readdirSync(`${import.meta.dirname}/parts`).map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !parts.includes(name));
if (unknown) throw new Error(`There is no part "${unknown}". There are: ${parts.join(', ')}.`);

console.log(
  `Node ${process.version} on ${process.platform} ${process.arch}, ${availableParallelism()} cores`,
);
for (const name of asked.length > 0 ? asked : parts) {
  console.log(`\n${name}`);
  // Each has a process of its own, since what the engine learns from one part's objects slows the next.
  execFileSync(process.execPath, [`${import.meta.dirname}/parts/${name}.ts`], { stdio: 'inherit' });
}
