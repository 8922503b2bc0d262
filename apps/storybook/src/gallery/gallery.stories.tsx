import { titles } from '@pocket-arcade/core/titles';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Gallery } from './gallery.tsx';

// The sidebar shows the page in gallery.mdx. This story is its test.
const meta: Meta<typeof Gallery> = { title: 'Tests/Gallery', component: Gallery, tags: ['!dev'] };
export default meta;

export const PlaysUnderThePointerAndTheFocus: StoryObj<typeof Gallery> = {
  async play({ canvas, canvasElement, userEvent }) {
    const playing = (): (string | null)[] =>
      [...canvasElement.querySelectorAll('[data-arcade]')].map((game) => game.getAttribute('data-arcade'));
    const soon = (slugs: string[]): Promise<void> =>
      waitFor(() => expect(playing()).toEqual(slugs), { timeout: 60_000 });

    await expect(canvas.getAllByRole('listitem')).toHaveLength(titles.length);
    await soon([]);
    await userEvent.hover(canvas.getByRole('link', { name: 'Bubbles' }));
    await soon(['bubbles']);
    await userEvent.unhover(canvas.getByRole('link', { name: 'Bubbles' }));
    await soon([]);
    canvas.getByRole('link', { name: 'Blindspot Pong' }).focus();
    await soon(['blindspot-pong']);
    await userEvent.tab();
    await soon(['ballz']);
  },
};
