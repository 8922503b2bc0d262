import { castStory } from '@pocket-arcade/tooling/cast';
import { controlsOf } from '@pocket-arcade/tooling/catalog';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { OuterExperience, createOuterExperienceStore, useOuterExperience } from './index.ts';
import { CAST } from './poses.ts';
import { title } from './title.ts';

const meta: Meta<typeof OuterExperience> = {
  component: OuterExperience,
  ...controlsOf(title),
};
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

function WithLinks(): ReactElement {
  const [store] = useState(createOuterExperienceStore);
  const place = useOuterExperience(store, (state) => state.snapshot.place);
  function visitEuropa(): void {
    const { start, send } = store.getState();
    start();
    send({ type: 'flyTo', place: 'europa' });
  }
  return (
    <>
      <p style={{ fontFamily: 'system-ui, sans-serif' }}>
        <button type="button" onClick={visitEuropa}>
          Fly to Europa
        </button>{' '}
        Place: {place ?? 'open space'}
      </p>
      <OuterExperience store={store} />
    </>
  );
}

export const SteeredFromThePage: Story = { render: () => <WithLinks /> };
export const Cast: Story = castStory(CAST);
