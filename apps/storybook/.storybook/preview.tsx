import type { DocsContainerProps } from '@storybook/addon-docs/blocks';
import type { Decorator, Preview } from '@storybook/react-vite';
import { Suspense, lazy, type PropsWithChildren, type ReactElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import '../src/parts/look.css';
import './pages.css';

const IS_TEST = import.meta.env.MODE === 'test';

// A story's test is of its game alone, and loads neither of these. The built catalog's tests cover them.
const Page = lazy(() => import('../src/page.tsx'));
const ShownStory = lazy(() => import('../src/story.tsx'));

const showStory: Decorator = (Story, context) =>
  IS_TEST ? (
    <div className="story-frame">
      <Story />
    </div>
  ) : (
    <Suspense>
      <ShownStory Story={Story} context={context} />
    </Suspense>
  );

function Container(props: PropsWithChildren<DocsContainerProps>): ReactElement {
  return (
    <Suspense>
      <Page {...props} />
    </Suspense>
  );
}

const preview: Preview = {
  decorators: [showStory],
  initialGlobals: { a11y: { manual: !IS_TEST } },
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    docs: { container: Container, codePanel: false },
  },
  // A game shows its errors inside its frame, so a broken story would otherwise pass.
  async afterEach({ canvasElement, name }) {
    if (!IS_TEST) return;
    // A game wakes once it has heard that it is near the screen.
    const isAsleep = (): boolean =>
      canvasElement.querySelector('[data-arcade] .pa')?.querySelector('button') === null;
    await waitFor(() => expect(isAsleep()).toBe(false), { timeout: 60_000 });
    const hasFailed = canvasElement.querySelector('[data-phase=failed]') !== null;
    await expect(hasFailed).toBe(/Wrong|Errors/.test(name));
  },
};

export default preview;
