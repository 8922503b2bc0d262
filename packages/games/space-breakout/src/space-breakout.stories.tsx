import { playBack, record } from '@pocket-arcade/core';
import { autopilot, rules } from '@pocket-arcade/core/space-breakout';
import type { Score, ScoreKeeper } from '@pocket-arcade/stage';
import { castStory } from '@pocket-arcade/tooling/cast';
import { controlsOf } from '@pocket-arcade/tooling/catalog';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { SpaceBreakout, createSpaceBreakoutStore, useSpaceBreakout } from './index.ts';
import { CAST } from './poses.ts';
import { title } from './title.ts';

const meta: Meta<typeof SpaceBreakout> = {
  component: SpaceBreakout,
  ...controlsOf(title),
};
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

const CAPTION = { fontFamily: 'system-ui, sans-serif' };

function WithKeeper(): ReactElement {
  const [kept, setKept] = useState<readonly Score[]>([]);
  // This stands in for a server. It believes the replay, and not the score that it is told.
  const [scores] = useState((): ScoreKeeper => {
    const board: Score[] = [{ name: 'House score', score: 1500 }];
    return {
      list: async () => board,
      async submit({ name, replay }) {
        board.push({ name, score: playBack(rules, replay).result?.score ?? 0 });
        setKept(board.slice(1));
      },
    };
  });
  return (
    <>
      <p style={CAPTION}>
        Sent to the host: {kept.map(({ name, score }) => `${name} ${score}`).join(', ') || 'nothing yet'}.
      </p>
      <SpaceBreakout scores={scores} />
    </>
  );
}

export const SharedTopTen: Story = { render: () => <WithKeeper /> };

function WithAltimeter(): ReactElement {
  const [store] = useState(createSpaceBreakoutStore);
  const kilometres = useSpaceBreakout(store, ({ snapshot }) => snapshot.kilometres);
  return (
    <>
      <p style={CAPTION}>This page is {kilometres} km above the ground.</p>
      <SpaceBreakout store={store} />
    </>
  );
}

export const AltitudeOutsideTheGame: Story = { render: () => <WithAltimeter /> };
export const Cast: Story = castStory(CAST);
