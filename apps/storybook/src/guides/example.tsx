import { Source, Unstyled } from '@storybook/addon-docs/blocks';
import type { ReactElement, ReactNode } from 'react';

/** A guide's example at work, and under it the very code that it runs. */
export function Example({ source, children }: { source: string; children: ReactNode }): ReactElement {
  return (
    <>
      <Unstyled>
        <div className="example">{children}</div>
      </Unstyled>
      <Source code={source} language="tsx" dark />
    </>
  );
}
