import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Altimeter } from './altimeter.example.tsx';
import { SharedTopTen } from './keeper.example.tsx';
import { MyMaze } from './levels.example.tsx';
import { WatchAgain } from './replays.example.tsx';
import { Scoreboard } from './score.example.tsx';
import { Pilot } from './steering.example.tsx';
import { Themed } from './theming.example.tsx';

// The sidebar shows these examples in their guides. The stories are their tests.
const meta: Meta = { title: 'Tests/Guides', tags: ['!dev'] };
export default meta;

const PATIENCE = { timeout: 60_000 };

export const Theming: StoryObj = {
  render: () => <Themed />,
  async play({ canvas, canvasElement, userEvent }) {
    const ink = (): string => getComputedStyle(canvasElement.querySelector('.pa') ?? canvasElement).color;
    await waitFor(() => expect(ink()).toBe('rgb(39, 33, 26)'), PATIENCE);
    await userEvent.click(canvas.getByRole('checkbox'));
    await waitFor(() => expect(ink()).toBe('rgb(232, 240, 255)'), PATIENCE);
  },
};

export const Score: StoryObj = {
  render: () => <Scoreboard />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Play' }, PATIENCE));
    await expect(await canvas.findByText(/the game is playing/, {}, PATIENCE)).toBeVisible();
  },
};

export const Altitude: StoryObj = { render: () => <Altimeter /> };
export const Steering: StoryObj = { render: () => <Pilot /> };
export const Keeper: StoryObj = { render: () => <SharedTopTen /> };
export const Replays: StoryObj = { render: () => <WatchAgain /> };

export const Levels: StoryObj = {
  render: () => <MyMaze />,
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Play' }, PATIENCE)).toBeEnabled();
  },
};
