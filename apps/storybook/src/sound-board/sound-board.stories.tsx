import { titles } from '@pocket-arcade/core/titles';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { SoundBoard } from './sound-board.tsx';

// The sidebar shows the page in sound-board.mdx. This story is its test.
const meta: Meta<typeof SoundBoard> = { title: 'Tests/Sound board', component: SoundBoard, tags: ['!dev'] };
export default meta;

export const HasEveryTitle: StoryObj<typeof SoundBoard> = {
  async play({ canvas }) {
    await expect(canvas.getAllByRole('heading', { level: 2 })).toHaveLength(titles.length);
  },
};
