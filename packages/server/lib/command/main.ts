#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { messageOf } from '../refusal.ts';
import type { Flags } from './config.ts';
import { start } from './start.ts';

/** A server that runs for months does not carry these. */
const moderation = (): Promise<typeof import('./moderate.ts')> => import('./moderate.ts');

function wholeNumber(written: string): number {
  if (!/^\d+$/.test(written)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(written);
}

const program = new Command('pocket-arcade-server')
  .description('Keeps one leaderboard for all visitors, and checks each score by playing its replay.')
  .option('--port <n>', 'the port; 0 takes any that is free', wholeNumber, 8787)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .addOption(
    new Option(
      '--database <where>',
      'a SQLite file or a postgres:// address (default: pocket-arcade.sqlite)',
    ).env('POCKET_ARCADE_DATABASE'),
  )
  .option(
    '--origin <site>',
    'a site whose pages may call it; repeat it for more',
    (site: string, sites?: string[]) => [...(sites ?? []), site],
  )
  .option('--proxies <n>', 'how many proxies of yours add to X-Forwarded-For (default: 0)', wholeNumber)
  .option('--workers <n>', 'how many checks run at once (default: 2)', wholeNumber)
  .option('--config <file>', 'settings, as JSON or as the default export of a module')
  .action(start);

/** The flags of a command, with those that say where the database is. */
function withFlags<Own>(own: Own): Flags & Own {
  return { ...program.opts<Flags>(), ...own };
}

function searching(usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .option('--game <slug>', 'only of this game')
    .option('--board <name>', 'only on this board')
    .option('--name <text>', 'only with this in the name')
    .option('--account <id>', 'only of the player whom identify gives this id');
}

searching('list', 'show the newest scores, with their ids')
  .option('--best', 'the best of each board first')
  .option('--limit <n>', 'how many', wholeNumber, 50)
  .action(async (own: { limit: number }) => (await moderation()).list(withFlags(own)));

searching('export', 'write the scores to standard output, a line of JSON each')
  .option('--replays', 'with their replays')
  .action(async (own: object) => (await moderation()).exportScores(withFlags(own)));

for (const [action, description, everyScore] of [
  ['hide', 'take scores and their replays out of sight', 'every score of their players, later ones too'],
  ['show', 'undo hide', 'every score of their players, later ones too'],
  ['delete', 'remove scores and their replays for good', 'every score of their players'],
] as const) {
  program
    .command(`${action} <ids...>`)
    .description(description)
    .option('--player', everyScore)
    .action(async (ids: string[], own: object) => (await moderation()).act(action, ids, withFlags(own)));
}

program
  .command('backup <file>')
  .description('copy a SQLite database, even while it is in use')
  .action(async (file: string) => (await moderation()).backUp(file, withFlags({})));

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
