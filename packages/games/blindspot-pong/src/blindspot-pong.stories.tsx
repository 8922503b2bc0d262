import { record } from '@pocket-arcade/core';
import { autopilot, rules } from '@pocket-arcade/core/blindspot-pong';
import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { BlindspotPong } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof BlindspotPong> = { component: BlindspotPong };
export default meta;

type Story = StoryObj<typeof BlindspotPong>;

export const Play: Story = {};
export const TwoPlayers: Story = { args: { opponent: 'human', names: ['Home', 'Away'] } };
export const WithProfile: Story = { args: { profile: SAMPLE_PROFILE } };
export const Upright: Story = { args: { style: { maxWidth: 360 } } };
export const MovingBlindspot: Story = { args: { blindspot: 'moving', opponent: 'hard' } };
export const RandomBlindspot: Story = { args: { blindspot: 'random' } };
export const Classic: Story = { args: { classic: true, target: 11 } };
export const Demo: Story = { args: { demo: true } };
export const Paper: Story = { args: { theme: { background: '#f4efe4', ink: '#1f2a44', accent: '#b23a22' } } };
export const WrongProp: Story = { args: { target: 0 } };

export const Replay: Story = {
  args: {
    replay: record(rules, autopilot, { seed: 3, ticks: 20_000, options: { target: 2, opponent: 'easy' } }),
  },
};
export const Cast: Story = castStory(CAST);
