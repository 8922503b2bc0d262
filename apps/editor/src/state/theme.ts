const KEY = 'pocket-arcade:editor:theme';

/** The theme follows the system until it is switched. Without storage, the choice lasts for the visit. */
function remember(task: () => void): void {
  try {
    task();
  } catch {
    // Nothing is lost but a preference.
  }
}

export function restoreTheme(): void {
  remember(() => (document.documentElement.dataset['theme'] = localStorage.getItem(KEY) ?? ''));
}

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset['theme']
    ? dataset['theme'] === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  const theme = isDark ? 'light' : 'dark';
  dataset['theme'] = theme;
  remember(() => localStorage.setItem(KEY, theme));
}
