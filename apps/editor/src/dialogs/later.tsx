import { LoaderCircle } from 'lucide-react';
import { Suspense, lazy, type ComponentType, type ReactElement } from 'react';
import { Sheet } from '../widgets/sheet.tsx';

function Unfetched(): ReactElement {
  return (
    <Sheet title="That could not be fetched" size="narrow">
      <p role="alert">
        This part of the editor loads when it is first opened. Your work is not affected. Reload the page once
        you are online.
      </p>
    </Sheet>
  );
}

const LOADING = (
  <div className="floating busy" role="status">
    <LoaderCircle aria-hidden />
    <span>Loading…</span>
  </div>
);

/** A dialog whose code is fetched when it is first opened. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Loaded = lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => Unfetched) }));
  return (props) => (
    <Suspense fallback={LOADING}>
      <Loaded {...props} />
    </Suspense>
  );
}
