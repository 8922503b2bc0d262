import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { OuterExperience } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof OuterExperience> = { component: OuterExperience };
export default meta;

type Story = StoryObj<typeof OuterExperience>;

export const Play: Story = {};
export const WithAProfile: Story = { args: { profile: SAMPLE_PROFILE } };
export const GuidedTour: Story = { args: { tour: true, autoStart: true } };
export const TheMoons: Story = { args: { start: 'moons', autoStart: true } };
export const Io: Story = { args: { start: 'io' } };
export const Aurelia: Story = { args: { start: 'aurelia' } };
export const Vesper: Story = { args: { start: 'vesper' } };
export const Halcyon: Story = { args: { start: 'halcyon' } };
export const Cinder: Story = { args: { start: 'cinder' } };
export const TheSun: Story = { args: { start: 'sun' } };
export const FastTime: Story = { args: { timeScale: 16, autoStart: true } };
export const ManyStarsAndNoLabels: Story = { args: { stars: 50_000, labels: false } };
export const Demo: Story = { args: { demo: true } };
export const WrongProp: Story = { args: { stars: -1 } };
export const Cast: Story = castStory(CAST);
