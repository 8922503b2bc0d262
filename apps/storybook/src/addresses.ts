import { sanitize } from 'storybook/internal/csf';

// `npm start` serves each app on a port of its own, and `npm run build` puts them side by side.
export const EDITOR: string = import.meta.env.DEV ? 'http://127.0.0.1:5173/' : '../editor/';
export const PORTFOLIO: string = import.meta.env.DEV ? 'http://127.0.0.1:3000/' : '../';

/** The address of a page of the catalog, by its title in the sidebar. */
export function pageOf(title: string): string {
  return `?path=/docs/${sanitize(title)}--docs`;
}

export const GALLERY: string = pageOf('Arcade');
export const PROFILE_PAGE: string = pageOf('Your profile');
