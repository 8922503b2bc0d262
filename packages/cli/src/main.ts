#!/usr/bin/env node
import { generateMaze, type Cell } from '@pocket-arcade/core';
import { FORMATS, KINDS, messageOf, type Format, type ImportSettings } from '@pocket-arcade/levels';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { EXIT, checkFiles } from './check.ts';
import { loadLevel, saveLevel } from './level.ts';
import { makeProfile } from './profile.ts';

function parseSize(text: string): Cell {
  const [, width, height] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (!width) throw new InvalidArgumentError('Write a size as WxH, such as 31x21.');
  return [Number(width), Number(height)];
}

function parseSeed(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('A seed is a whole number.');
  return Number(text);
}

const program = new Command('pocket-arcade')
  .description(
    'Checks, converts and generates levels, and reads résumés. As a file, - is standard input or output.',
  )
  .exitOverride();

function command(usage: string, description: string, examples: readonly string[]): Command {
  const help = examples.map((example) => `  pocket-arcade ${example}`).join('\n');
  program.addHelpText('after', `\n${help}`);
  return program.command(usage).description(description).addHelpText('after', `\nExamples:\n${help}`);
}

function reading(reader: Command): Command {
  return reader
    .addOption(new Option('--kind <kind>', 'what to make of a Tiled map').choices(KINDS))
    .option('--room-size <WxH>', "the cells of a world's room, where the file does not say", parseSize)
    .option('--layer <name>', 'the Tiled layer whose every filled cell is wall')
    .option('--wall <value>', 'the character, cell value or tile id that is wall; commas separate several');
}

const formatOption = (): Option =>
  new Option('--to <format>', "the format to write, if not the one that the name's ending says").choices(
    FORMATS,
  );

program.addHelpText('after', '\nExamples:');

reading(
  command('check <files...>', 'report problems; exit 0 if playable, 1 with errors, 2 if unreadable', [
    'check maze.json',
    'check levels/*.json --json',
  ]),
)
  .option('--json', 'print the reports as JSON')
  .action(async (files: string[], options: ImportSettings & { json?: boolean }) => {
    process.exitCode = await checkFiles(files, options);
  });

reading(
  command('convert <in> <out>', 'read a level in any format, finished or not, and write it in another', [
    'convert map.tmx maze.json --layer Walls',
    'convert floor.csv maze.json --wall 395',
    'convert maze.json - --to ascii',
    'convert level.txt world.json',
    'convert map.tmx world.json --kind quest --room-size 16x12',
  ]),
)
  .addOption(formatOption())
  .action(async (source: string, target: string, options: ImportSettings & { to?: Format }) => {
    saveLevel(await loadLevel(source, options), target, options.to);
  });

command('generate <out>', 'make a fair maze', ['generate maze.json --seed 7 --size 47x37'])
  .option('--seed <n>', 'a whole number; the same one gives the same maze (default: random)', parseSeed)
  .addOption(
    new Option('--size <WxH>', 'from 11x11 to 1024x1024').argParser(parseSize).default([31, 21], '31x21'),
  )
  .addOption(formatOption())
  .action(
    (
      target: string,
      { seed = Math.floor(Math.random() * 1e6), size, to }: { seed?: number; size: Cell; to?: Format },
    ) => {
      saveLevel(generateMaze({ seed, width: size[0], height: size[1] }), target, to);
    },
  );

command('profile <in> <out>', 'make a profile of a JSON Resume, without its private details', [
  'profile resume.json profile.json',
])
  .option('--force', 'write over a file that is already there')
  .action(async (source: string, target: string, options: { force?: boolean }) => {
    await makeProfile(source, target, options);
  });

// A reader such as `head` may close the pipe before it has had everything.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  console.error(`standard output: ${message}`);
  process.exitCode = EXIT.unreadable;
});

try {
  await program.parseAsync();
} catch (thrown) {
  if (!(thrown instanceof CommanderError)) console.error(messageOf(thrown));
  process.exitCode = thrown instanceof CommanderError && thrown.exitCode === 0 ? 0 : EXIT.unreadable;
}
