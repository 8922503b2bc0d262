import type { ReactElement } from 'react';

/** Stands in for a game whose code is on its way, or did not come. */
export function Loading({ hasFailed }: { hasFailed: boolean | undefined }): ReactElement {
  return (
    <div className="loading" role="status">
      {hasFailed && (
        <>
          <p>The game could not be loaded.</p>
          <button type="button" onClick={() => location.reload()}>
            Try again
          </button>
        </>
      )}
    </div>
  );
}
