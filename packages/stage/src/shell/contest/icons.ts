export const CONTEST_ICONS = {
  flag: 'M5 18V3M5 4h11l-3 4 3 4H5',
  share: 'M10 13V3M6.5 6.5L10 3l3.5 3.5M4 11v6h12v-6',
  copy: 'M7 7h10v10H7zM13 4V3H3v10h1',
  done: 'M4 11l4 4 8-10',
  film: 'M3 4h14v12H3zM8.5 7.5v5l4-2.5z',
} as const;
