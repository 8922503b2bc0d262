import { makeTown } from '@pocket-arcade/core/portfolio-town';
import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { PortfolioTown } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof PortfolioTown> = { component: PortfolioTown };
export default meta;

type Story = StoryObj<typeof PortfolioTown>;

const profile = SAMPLE_PROFILE;

export const Play: Story = {};
export const WithAProfile: Story = { args: { profile } };
export const AnotherSeed: Story = { args: { profile, seed: 7, autoStart: true } };
export const AtAWork: Story = { args: { profile, autoStart: true, startAt: profile.works?.[0]?.id } };
export const ANameAlone: Story = { args: { profile: { name: 'Your Name' } } };
export const AnEditedTown: Story = {
  args: { profile, level: { ...makeTown(profile, { seed: 3 }), name: 'Arcade-on-Sea' } },
};
export const OnAPhone: Story = { args: { profile, style: { maxWidth: 360 } } };
export const Demo: Story = { args: { profile, demo: true } };
export const Cast: Story = castStory(CAST);
