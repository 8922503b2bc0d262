import type { ReactElement, ReactNode } from 'react';

interface CabinetProps {
  name: string;
  about: string;
  children: ReactNode;
}

export function Cabinet({ name, about, children }: CabinetProps): ReactElement {
  return (
    <article className="project">
      <div>
        <h2>{name}</h2>
        <p>{about}</p>
      </div>
      <div className="cabinet">{children}</div>
    </article>
  );
}
