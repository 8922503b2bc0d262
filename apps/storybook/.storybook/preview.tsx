import type { Preview } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import './pages.css';

const preview: Preview = {
  decorators: [
    (Story) => (
      <div className="story-frame">
        <Story />
      </div>
    ),
  ],
  parameters: { a11y: { test: 'error' } },
  // A game shows its errors inside its frame, so a broken story would otherwise pass.
  async afterEach({ canvasElement, name }) {
    if (import.meta.env.MODE !== 'test') return;
    // A game wakes once it has heard that it is near the screen.
    const isAsleep = (): boolean =>
      canvasElement.querySelector('[data-arcade] .pa')?.querySelector('button') === null;
    await waitFor(() => expect(isAsleep()).toBe(false), { timeout: 60_000 });
    const hasFailed = canvasElement.querySelector('[data-phase=failed]') !== null;
    await expect(hasFailed).toBe(/Wrong|Errors/.test(name));
  },
};

export default preview;
