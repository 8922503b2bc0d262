import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { INPUTS, type Input } from './inputs.ts';
import type { Cost } from './read-once.ts';

function costOf({ make, refusal }: Input, share: number, path: string): Cost & { megabytes: number } {
  const content = make(share);
  writeFileSync(path, content);
  // A child inherits its parent's peak, unless a shell stands between them.
  const script = `${import.meta.dirname}/read-once.ts`;
  const cost: Cost = JSON.parse(
    execFileSync('sh', ['-c', '"$0" "$@"; exit $?', process.execPath, script, path], { encoding: 'utf8' }),
  );
  if (refusal ? !refusal.test(cost.refusal ?? '') : cost.refusal)
    throw new Error(`A file was not treated as it should be: ${cost.refusal ?? 'it was read'}`);
  return { ...cost, megabytes: content.length / 2 ** 20 };
}

/** What each reader takes for a large file, and how many times that is what it takes for a tenth of it. */
export function measureGrowth(): Record<string, object> {
  const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-bench-'));
  const added = ({ peakMegabytes, idleMegabytes }: Cost): number => peakMegabytes - idleMegabytes;
  try {
    return Object.fromEntries(
      Object.entries(INPUTS).map(([name, input]) => {
        const small = costOf(input, 0.1, join(folder, 'small'));
        const large = costOf(input, 1, join(folder, 'large'));
        const row = {
          'file MB': large.megabytes.toFixed(1),
          ms: large.milliseconds.toFixed(0),
          'times a tenth': (large.milliseconds / small.milliseconds).toFixed(1),
          'peak MB': large.peakMegabytes.toFixed(0),
          'MB added': added(large).toFixed(0),
          'MB added by a tenth': added(small).toFixed(0),
        };
        return [name, row];
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
