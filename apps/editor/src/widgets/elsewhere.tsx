import type { ReactElement } from 'react';

// `npm start` serves each app on a port of its own, and `npm run build` puts them side by side.
const CATALOG = import.meta.env.DEV ? 'http://127.0.0.1:6006/' : '../storybook/';
const PORTFOLIO = import.meta.env.DEV ? 'http://127.0.0.1:3000/' : '../';

/** They open beside the editor, as leaving it would end its undo. */
export function Elsewhere(): ReactElement {
  return (
    <p className="quiet elsewhere">
      See every game in{' '}
      <a href={CATALOG} target="_blank">
        the catalog
      </a>
      , and how they sit in a site in{' '}
      <a href={PORTFOLIO} target="_blank">
        the example portfolio
      </a>
      .
    </p>
  );
}
