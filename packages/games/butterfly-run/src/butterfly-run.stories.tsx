import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { ButterflyRun } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof ButterflyRun> = { component: ButterflyRun };
export default meta;

type Story = StoryObj<typeof ButterflyRun>;

export const Play: Story = {};
export const Bedroom: Story = { args: { autoStart: true } };
export const NeonCity: Story = { args: { startAt: 'city', demo: true } };
export const EdgeOfTheCity: Story = { args: { startAt: 'dawn', autoStart: true } };
export const ForestAndFields: Story = { args: { startAt: 'forest', demo: true } };
export const Reunion: Story = { args: { startAt: 'reunion', autoStart: true } };
export const OneHeart: Story = { args: { startAt: 'city', hearts: 1, retries: 0 } };
export const WithProfile: Story = { args: { profile: SAMPLE_PROFILE } };
export const Demo: Story = { args: { demo: true } };
export const WrongProp: Story = { args: { hearts: 0 } };
export const Cast: Story = castStory(CAST);
