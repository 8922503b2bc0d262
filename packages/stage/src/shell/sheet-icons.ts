/** Icons that only the sheets use, and so no first load carries. */
export const SHEET_ICONS = {
  previous: 'M12 4l-6 6 6 6',
  next: 'M8 4l6 6-6 6',
  close: 'M5 5l10 10M15 5L5 15',
  pen: 'M3 17l1-4L14 3l3 3L7 16zM12 5l3 3',
  works: 'M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM11.5 11.5H17V17h-5.5z',
  visit: 'M7 13l9-9M9 4h7v7M4 7v9h9',
} as const;
