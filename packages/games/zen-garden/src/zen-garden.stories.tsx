import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { ZenGarden } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof ZenGarden> = { component: ZenGarden };
export default meta;

type Story = StoryObj<typeof ZenGarden>;

const IN_BLOOM = { garden: 'blooming', storageKey: false } as const;

export const Play: Story = {};
export const Dawn: Story = { args: { ...IN_BLOOM, hour: 6 } };
export const Noon: Story = { args: { ...IN_BLOOM, hour: 12 } };
export const Sunset: Story = { args: { ...IN_BLOOM, hour: 18.5 } };
export const Night: Story = { args: { ...IN_BLOOM, hour: 23 } };
export const Bare: Story = { args: { garden: 'bare', storageKey: false } };
export const WithProfile: Story = { args: { profile: SAMPLE_PROFILE, storageKey: false } };
export const Phone: Story = { args: { style: { maxWidth: 360 }, storageKey: false } };
export const Demo: Story = { args: { demo: true } };
export const Paper: Story = { args: { theme: { background: '#f6edd4', ink: '#2b1e27', accent: '#a02c34' } } };
export const WrongProp: Story = { args: { hour: 25 } };
export const Cast: Story = castStory(CAST);
