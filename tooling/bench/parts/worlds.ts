// The check of a world: how long a realistic one takes, and what it costs to give up on those past its budget.
import { execFileSync } from 'node:child_process';
import { checkQuest, type Quest } from '@pocket-arcade/core';
import { keepHeapSmall } from '../../../packages/cli/src/heap.ts';
import { manyChoices, manyDoors, village } from '../story-worlds.ts';

const WORLDS: Record<string, () => Quest> = {
  '100 rooms, 50 people, 40 tokens': village,
  '20 choices that all matter': manyChoices,
  '3,200 free-standing doors': () => manyDoors(3200, 'free'),
  '12,800 free-standing doors': () => manyDoors(12_800, 'free'),
  '32,000 free-standing doors': () => manyDoors(32_000, 'free'),
  '3,200 doors in walls': () => manyDoors(3200, 'in walls'),
};

function peakMegabytes(): number {
  return Math.round(process.resourceUsage().maxRSS / 1024);
}

/** The first check in a process, with the heap that the command has. */
function measure(world: Quest): object {
  const [before, start, usage] = [peakMegabytes(), performance.now(), process.cpuUsage()];
  const { ending, problems } = checkQuest(world);
  return {
    ms: Math.round(performance.now() - start),
    'ms of CPU': Math.round(process.cpuUsage(usage).user / 1000),
    'MB before': before,
    'MB at the peak': peakMegabytes(),
    ending,
    'gave up': problems.some(({ message }) => message.includes('too many')),
  };
}

const asked = WORLDS[process.argv[2] ?? ''];
if (asked) {
  keepHeapSmall();
  console.log(JSON.stringify(measure(asked())));
} else {
  const inOwnProcess = (name: string): unknown =>
    JSON.parse(execFileSync(process.execPath, [import.meta.filename, name], { encoding: 'utf8' }));
  console.table(Object.fromEntries(Object.keys(WORLDS).map((name) => [name, inOwnProcess(name)])));
}
