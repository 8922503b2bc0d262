export const SHELL_TEXT = {
  play: 'Play',
  playAgain: 'Play again',
  watchAgain: 'Watch again',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  mute: 'Mute',
  unmute: 'Unmute',
  fullscreen: 'Full screen',
  exitFullscreen: 'Leave full screen',
  topTen: 'Top ten',
  noScores: 'No scores yet',
  scoresUnavailable: 'Scores are unavailable',
  yourName: 'Your name',
  anonymous: 'Player',
  save: 'Save',
  rank: 'Number {rank} in the top ten',
  close: 'Close',
  gameOver: 'Game over',
  replayOver: 'End of the replay',
  failed: 'This game cannot run',
  tryAgain: 'Try again',
} as const;

export type ShellTextKey = keyof typeof SHELL_TEXT;

/** Every string that a title shows. `{name}` in one is a placeholder. */
export interface TitleText {
  name: string;
  /** How to play, for a screen reader. */
  instructions: string;
}

export type Values = Record<string, string | number>;
export type Translate<Text> = (key: (keyof Text & string) | ShellTextKey, values?: Values) => string;

/** Looks a key up in the tables, where a later one wins. */
export function createTranslate(...tables: object[]): (key: string, values?: Values) => string {
  const entries = [SHELL_TEXT, ...tables].flatMap((table) => Object.entries(table));
  const strings = new Map<string, string>(entries.filter(([, text]) => typeof text === 'string'));
  return (key, values) =>
    (strings.get(key) ?? key).replaceAll(/\{(\w+)\}/g, (whole, name: string) =>
      String(values?.[name] ?? whole),
    );
}
