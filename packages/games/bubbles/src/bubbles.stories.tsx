import { record } from '@pocket-arcade/core';
import { autopilot, rules } from '@pocket-arcade/core/bubbles';
import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Bubbles } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof Bubbles> = { component: Bubbles };
export default meta;

type Story = StoryObj<typeof Bubbles>;

export const Play: Story = {};
export const Three: Story = { args: { count: 3 } };
export const AHundred: Story = { args: { count: 100 } };
export const Steer: Story = { args: { mode: 'steer' } };
export const SteerThroughAHundred: Story = { args: { mode: 'steer', count: 100, rounds: 1 } };
export const NineRounds: Story = { args: { rounds: 9 } };
export const WithAProfile: Story = { args: { profile: SAMPLE_PROFILE } };
export const Upright: Story = { args: { style: { maxWidth: 360 } } };
export const Demo: Story = { args: { demo: true, mode: 'steer' } };
export const Replay: Story = { args: { replay: record(rules, autopilot, { seed: 3, ticks: 20_000 }) } };
export const WrongProp: Story = { args: { rounds: 0 } };
export const Cast: Story = castStory(CAST);
