#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { generateMaze, type Cell } from '@pocket-arcade/core';
import { KINDS, messageOf, type ImportSettings } from '@pocket-arcade/levels';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { EXIT, checkFiles, type Checking } from './check.ts';
import { expand } from './disk.ts';
import { embed } from './embed.ts';
import { keepHeapSmall } from './heap.ts';
import { TARGETS, loadLevel, saveLevel, type Saving } from './level.ts';
import { writeProfile, writeTown } from './profile.ts';
import { embedFolder } from './shipped.ts';
import type { Permission } from './write.ts';

const USUAL_SIZE: Cell = [31, 21];

function parseSize(text: string): Cell {
  const [, width, height] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (!width) throw new InvalidArgumentError('Write a size as WxH, such as 31x21.');
  return [Number(width), Number(height)];
}

function parseSeed(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('A seed is a whole number.');
  return Number(text);
}

// The source and the built file lie equally deep in the package.
const manifest: { version: string } = JSON.parse(
  readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'),
);

const program = new Command('pocket-arcade')
  .description(
    'Puts games on any site, checks, converts and makes levels, and reads résumés. As a file, - is standard input or output.',
  )
  .version(manifest.version, '-v, --version')
  .exitOverride();

function command(usage: string, description: string, examples: readonly string[]): Command {
  const help = examples.map((example) => `  pocket-arcade ${example}`).join('\n');
  program.addHelpText('after', `\n${help}`);
  return program.command(usage).description(description).addHelpText('after', `\nExamples:\n${help}`);
}

function reading(reader: Command): Command {
  return reader
    .addOption(new Option('--kind <kind>', 'what to make of a Tiled map or an LDtk project').choices(KINDS))
    .option('--room-size <WxH>', "the cells of a world's room, where the file does not say", parseSize)
    .option('--level <name>', 'the one level or world of an LDtk project, or map of a Tiled world, to read')
    .option('--layer <name>', 'the Tiled or IntGrid layer whose every filled cell is wall')
    .option('--wall <value>', 'the character, cell value or tile id that is wall; commas separate several');
}

const formatOption = (): Option =>
  new Option('--to <format>', "the format to write, if not the one that the name's ending says").choices(
    TARGETS,
  );

const forceOption = (): Option =>
  new Option('--force', 'write over a file even if something in it would be lost');

program.addHelpText('after', '\nExamples:');

reading(
  command('check <files...>', 'report problems; exit 0 if playable, 1 with errors, 2 if unreadable', [
    'check maze.json',
    'check levels/*.json --json',
    'check world.json --steps',
  ]),
)
  .option('--json', 'print the reports as JSON')
  .option('--steps', 'print the steps that finish a world')
  .action(async (files: string[], options: Checking) => {
    process.exitCode = await checkFiles(files.flatMap(expand), options);
  });

reading(
  command('convert <in> <out>', 'read a level in any format, finished or not, and write it in another', [
    'convert map.tmx maze.json --layer Walls',
    'convert floor.csv maze.json --wall 395',
    'convert maze.json - --to ascii',
    'convert level.txt world.json',
    'convert map.tmx world.json --kind quest --room-size 16x12',
    'convert game.ldtk maze.json --level Cellar --kind maze',
    'convert drawing.png maze.json',
    'convert level.json game.html',
  ]),
)
  .addOption(formatOption())
  .addOption(forceOption())
  .action(async (source: string, target: string, options: ImportSettings & Saving) => {
    await saveLevel(await loadLevel(source, options), target, options);
  });

command('generate <out>', 'make a fair maze', [
  'generate maze.json --seed 7 --size 47x37',
  'generate name.json --text "Your Name"',
])
  .option('--seed <n>', 'a whole number; the same one gives the same maze (default: random)', parseSeed)
  .option('--size <WxH>', 'from 11x11 to 1024x1024 (default: 31x21, or what fits the text)', parseSize)
  .option('--text <words>', 'what its paths are to spell')
  .addOption(formatOption())
  .addOption(forceOption())
  .action(async (target: string, options: Saving & { seed?: number; size?: Cell; text?: string }) => {
    const { seed = Math.floor(Math.random() * 1e6), text } = options;
    const [width, height] = options.size ?? (text === undefined ? USUAL_SIZE : []);
    await saveLevel(generateMaze({ seed, text, width, height }), target, options);
  });

command('profile <in> <out>', 'make a profile of a JSON Resume, without its private details', [
  'profile resume.json profile.json',
])
  .addOption(forceOption())
  .action(async (source: string, target: string, options: Permission) => {
    await writeProfile(source, target, options);
  });

command('town <in> <out>', 'make a world that shows a profile or a JSON Resume', [
  'town profile.json world.json --seed 3',
])
  .option('--seed <n>', 'a whole number; the same one gives the same town', parseSeed, 1)
  .addOption(formatOption())
  .addOption(forceOption())
  .action(async (source: string, target: string, options: Saving & { seed: number }) => {
    await writeTown(source, target, options);
  });

command('embed <folder>', 'copy the games into a site that has no bundler, or bring its copy up to date', [
  'embed public/arcade',
])
  .addOption(forceOption())
  .action(async (folder: string, options: Permission) => {
    console.log(await embed(embedFolder(), folder, options));
  });

// A reader such as `head` may close the pipe before it has had everything.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  console.error(`standard output: ${message}`);
  process.exitCode = EXIT.unreadable;
});

keepHeapSmall();
try {
  await program.parseAsync();
} catch (thrown) {
  if (!(thrown instanceof CommanderError)) console.error(messageOf(thrown));
  process.exitCode = thrown instanceof CommanderError && thrown.exitCode === 0 ? 0 : EXIT.unreadable;
}
