import { record } from '@pocket-arcade/core';
import { autopilot, rules } from '@pocket-arcade/core/three-pigs';
import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { ThreePigs } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof ThreePigs> = { component: ThreePigs };
export default meta;

type Story = StoryObj<typeof ThreePigs>;

export const Play: Story = {};
export const YourOwnPicture: Story = {
  args: { picture: new URL('samples/balloon.svg', import.meta.url).href, houses: ['straw'] },
};
export const WithAProfile: Story = { args: { profile: SAMPLE_PROFILE } };
export const BrickHouseOnly: Story = { args: { houses: ['brick'], lives: 5 } };
export const SmallWalls: Story = { args: { rows: 3, columns: 4 } };
export const LargestWalls: Story = { args: { rows: 10, columns: 14 } };
export const Demo: Story = { args: { demo: true } };
export const WrongProp: Story = { args: { rows: 40 } };

export const Replay: Story = {
  args: { replay: record(rules, autopilot, { seed: 3, ticks: 20_000, options: { houses: ['straw'] } }) },
};
export const Cast: Story = castStory(CAST);
