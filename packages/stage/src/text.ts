export const SHELL_TEXT = {
  play: 'Play',
  playAgain: 'Play again',
  watchAgain: 'Watch again',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  newGame: 'New game',
  giveUp: 'Give up this game?',
  keepPlaying: 'Keep it',
  yesGiveUp: 'Give it up',
  home: 'Start screen',
  mute: 'Mute',
  unmute: 'Unmute',
  fullscreen: 'Full screen',
  exitFullscreen: 'Leave full screen',
  topTen: 'Top ten',
  noScores: 'No scores yet',
  scoresUnavailable: 'Scores are unavailable',
  notStored: 'Not saved: storage is full or blocked',
  sending: 'Sending…',
  yourName: 'Your name',
  anonymous: 'Player',
  save: 'Save',
  rank: 'Number {rank} in the top ten',
  place: 'No. {rank}',
  addName: 'Add your name',
  previousBoard: 'Previous board',
  nextBoard: 'Next board',
  works: 'Works',
  worksOf: 'Works by {name}',
  allWorks: 'All works',
  previousWork: 'Previous work',
  nextWork: 'Next work',
  visit: 'Open',
  visitWork: 'Open {title}',
  close: 'Close',
  gameOver: 'Game over',
  replayOver: 'End of the replay',
  failed: 'This game cannot run',
  tooOld: 'This browser is too old for this game',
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

/** Looks a key up in the host's text, then the title's, then the shell's. */
export function createTranslate(own: object, hosts: object = {}): (key: string, values?: Values) => string {
  return (key, values) => {
    const found = [hosts, own, SHELL_TEXT].map((table): unknown => Reflect.get(Object(table), key));
    const text = found.find((each) => typeof each === 'string') ?? key;
    // Even a browser that is too old for the game gets this far.
    return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values?.[name] ?? whole));
  };
}

/** Whether the host has given a title another name, which its drawn lettering cannot show. */
export function isRenamed(own: TitleText, hosts: object): boolean {
  return createTranslate(own, hosts)('name') !== own.name;
}
