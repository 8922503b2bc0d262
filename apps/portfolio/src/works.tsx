import type { Work } from 'pocket-arcade/profile';
import type { ReactElement } from 'react';

export function Works({ works }: { works: readonly Work[] }): ReactElement {
  return (
    <ul className="works">
      {works.map(({ title, summary, picture, url, period }, place) => (
        <li key={place} dir="auto">
          {picture && <img src={picture} alt="" loading="lazy" />}
          {period && <p className="eyebrow">{period}</p>}
          <h3>{url ? <a href={url}>{title}</a> : title}</h3>
          {summary && <p>{summary}</p>}
        </li>
      ))}
    </ul>
  );
}
