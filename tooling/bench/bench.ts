// Runs every part in parts/, or the ones named: `npm run bench -- frames`.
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
  const { run } = (await import(`./parts/${name}.ts`)) as { run: () => Promise<void> };
  await run();
}
