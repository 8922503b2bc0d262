import type { ReactElement, ReactNode } from 'react';

interface ProjectProps {
  kind: string;
  name: string;
  about: ReactNode;
  /** The tag that puts the game on the page. */
  code: string;
  children: ReactNode;
}

export function Project({ kind, name, about, code, children }: ProjectProps): ReactElement {
  return (
    <article className="project">
      <div>
        <p className="eyebrow">{kind}</p>
        <h2>{name}</h2>
        <p>{about}</p>
        <code className="tag">{code}</code>
      </div>
      <div className="cabinet">{children}</div>
    </article>
  );
}
