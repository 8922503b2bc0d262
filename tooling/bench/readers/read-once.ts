// Reads one file in a process of its own, so that the peak of its memory is the reader's.
import { readFileSync } from 'node:fs';
import { importLevel, messageOf } from '@pocket-arcade/levels';

export interface Cost {
  /** Of the processor, so that a busy machine changes it little. */
  milliseconds: number;
  peakMegabytes: number;
  /** The peak before the file was opened. */
  idleMegabytes: number;
  refusal?: string;
}

const peak = (): number => process.resourceUsage().maxRSS / 1024;

function measure(path: string): Cost {
  const idleMegabytes = peak();
  const bytes = readFileSync(path);
  const before = process.cpuUsage();
  let refusal: string | undefined;
  try {
    importLevel(bytes);
  } catch (thrown) {
    refusal = messageOf(thrown);
  }
  const { user, system } = process.cpuUsage(before);
  return { milliseconds: (user + system) / 1000, peakMegabytes: peak(), idleMegabytes, refusal };
}

console.log(JSON.stringify(measure(process.argv[2] ?? '')));
