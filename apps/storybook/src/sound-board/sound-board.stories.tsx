import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { SoundBoard } from './sound-board.tsx';

const meta: Meta<typeof SoundBoard> = { title: 'Guides/Sound board', component: SoundBoard };
export default meta;

export const Sounds: StoryObj<typeof SoundBoard> = {
  name: 'Sound board',
  async play({ canvas }) {
    await expect(canvas.getAllByRole('heading', { level: 2 })).toHaveLength(12);
  },
};
