/** The words of walking, talking and the map, which are among those of every title with a world. */
export const STORY_TEXT = {
  walk: 'Walk',
  dash: 'Dash',
  talk: 'Talk',
  look: 'Look',
  talkTo: 'Talk to {name}',
  lookAt: 'Look at {name}',
  next: 'Next',
  pageOf: 'Page {page} of {pages}',
  showPicture: 'Show the picture from {site}',
  map: 'Map',
  goTo: 'Go to',
  around: 'Around you',
  wayTo: 'To {place}',
  wayOn: 'A way on',
  someone: 'Someone',
  something: 'Something',
  you: 'You',
  carrying: 'Carrying: {things}.',
  counted: '{thing} × {count}',
  beside: 'Beside you: {names}.',
  blueKey: 'Blue key',
  redKey: 'Red key',
  greenKey: 'Green key',
  yellowKey: 'Yellow key',
  theEnd: 'The end',
  thanks: 'Thank you for playing.',
} as const;

export type StoryText = typeof STORY_TEXT;

/** The key under which a host's `text` may replace some of a world's own words: `world:` and then those words. */
export type WorldKey = `world:${string}`;
