/** The site's own colours, which a game follows into dark mode. */
export const THEME = { background: 'var(--card)', ink: 'var(--ink)', accent: 'var(--accent)' };
