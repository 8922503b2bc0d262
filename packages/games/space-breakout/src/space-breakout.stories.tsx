import { record } from '@pocket-arcade/core';
import { autopilot, rules } from '@pocket-arcade/core/space-breakout';
import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { SpaceBreakout } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof SpaceBreakout> = { component: SpaceBreakout };
export default meta;

type Story = StoryObj<typeof SpaceBreakout>;

export const Play: Story = {};
export const WithAProfile: Story = { args: { profile: SAMPLE_PROFILE } };
export const Upright: Story = { args: { style: { maxWidth: 360 } } };
export const Demo: Story = { args: { demo: true } };
export const FromTheAurora: Story = { args: { startIn: 'aurora' } };
export const FromDeepSpace: Story = { args: { startIn: 'deepSpace' } };
export const WideCraft: Story = { args: { paddleWidth: 180 } };
export const Replay: Story = { args: { replay: record(rules, autopilot, { seed: 3, ticks: 20_000 }) } };
export const WrongProp: Story = { args: { paddleWidth: 10 } };
export const Cast: Story = castStory(CAST);
