import { record } from '@pocket-arcade/core';
import { autopilot, rules } from '@pocket-arcade/core/ballz';
import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Ballz } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof Ballz> = { component: Ballz };
export default meta;

type Story = StoryObj<typeof Ballz>;

export const Play: Story = {};
export const InAColumn: Story = { args: { style: { maxWidth: 320 } } };
export const OnItsSide: Story = { args: { style: { height: 390 } } };
export const WithAProfile: Story = { args: { profile: SAMPLE_PROFILE } };
export const Easy: Story = { args: { difficulty: 'easy' } };
export const AThousandBalls: Story = { args: { startingBalls: 1000 } };
export const Demo: Story = { args: { demo: true, startingBalls: 12 } };
export const Paper: Story = { args: { theme: { background: '#faf6ec', ink: '#22252b', accent: '#0b6e63' } } };
export const WrongProp: Story = { args: { startingBalls: 0 } };
export const Replay: Story = {
  args: { replay: record(rules, autopilot, { seed: 3, ticks: 20_000, options: { difficulty: 'hard' } }) },
};
export const Cast: Story = castStory(CAST);
