import { createRequire } from 'node:module';
import { createElement, type ReactElement } from 'react';
import { expect, test, vi } from 'vitest';

// The title does not depend on react-dom, and the test kit does.
const requireFromKit = createRequire(import.meta.resolve('@pocket-arcade/tooling/test-kit'));
const { renderToString } = requireFromKit('react-dom/server') as {
  renderToString: (element: ReactElement) => string;
};

vi.mock('three', () => Promise.reject(new Error('three is not installed.')));
vi.mock('@react-three/fiber', () => Promise.reject(new Error('fiber is not installed.')));

test('is imported and rendered on a server that has neither three nor fiber', async () => {
  const { OuterExperience } = await import('./index.ts');
  expect(renderToString(createElement(OuterExperience))).toContain('data-arcade="outer-experience"');
  await expect(import('./scene/flight.tsx')).rejects.toMatchObject({
    cause: { message: expect.stringContaining('not installed') },
  });
});
