import { generateMaze, record, type MazeFile } from '@pocket-arcade/core';
import { CASTLE_MAZES, autopilot, rules } from '@pocket-arcade/core/granny-maze';
import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { GrannyMaze } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof GrannyMaze> = { component: GrannyMaze };
export default meta;

type Story = StoryObj<typeof GrannyMaze>;

const KITCHEN_GARDEN: MazeFile = {
  format: 'pocket-arcade/maze',
  version: 1,
  name: 'Kitchen garden',
  rows: [
    '###############',
    '#.......#.....#',
    '#.###.#.#.###.#',
    '#.#.........#.#',
    '#.#.#.###.#.#.#',
    '#.....###.....#',
    '#.#.#.###.#.#.#',
    '#.#.........#.#',
    '#.###.#.#.###.#',
    '#.....#.......#',
    '###############',
  ],
  kitty: [1, 9],
  bear: [13, 9],
  granny: [7, 1],
};

export const Play: Story = {};
export const TwoPlayers: Story = { args: { computer: 'none' } };
export const AsTheBear: Story = { args: { computer: 'kitty' } };
export const TheGreatMaze: Story = { args: { levels: CASTLE_MAZES.slice(2) } };
export const FreshMazes: Story = { args: { fresh: true, freshSize: [47, 37] } };
export const YourOwnMaze: Story = { args: { levels: [KITCHEN_GARDEN] } };
export const YourNameInAMaze: Story = { args: { levels: [generateMaze({ seed: 1, text: 'Ada' })] } };
export const MazeWithErrors: Story = {
  args: { levels: [{ ...KITCHEN_GARDEN, bear: null, granny: [0, 0] }] },
};
export const WithAProfile: Story = { args: { profile: SAMPLE_PROFILE } };
export const OnAPhone: Story = { args: { style: { maxWidth: 360 } } };
export const Demo: Story = { args: { demo: true, fresh: true } };
export const Replay: Story = { args: { replay: record(rules, autopilot, { seed: 3, ticks: 20_000 }) } };
export const Cast: Story = castStory(CAST);
