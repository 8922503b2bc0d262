import type { Preview } from '@storybook/react-vite';
import { expect } from 'storybook/test';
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
    const hasFailed = canvasElement.querySelector('[data-phase=failed]') !== null;
    await expect(hasFailed).toBe(/Wrong|Errors/.test(name));
  },
};

export default preview;
