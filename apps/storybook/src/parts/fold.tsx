import { useState, type ReactElement, type ReactNode } from 'react';

interface FoldProps {
  heading: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

/** What it holds is rendered only once it has been opened, as that may be hundreds of fields. */
export function Fold({ heading, startsOpen = false, children }: FoldProps): ReactElement {
  const [isOpenAtFirst] = useState(startsOpen);
  const [hasOpened, setOpened] = useState(startsOpen);
  return (
    <details className="fold" open={isOpenAtFirst} onToggle={() => setOpened(true)}>
      <summary>{heading}</summary>
      {hasOpened && <div className="fold-body">{children}</div>}
    </details>
  );
}
