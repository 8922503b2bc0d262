/** The shell's words that every game loads. The rest are in `locales`, and travel with the parts that show them. */
export const FRAME_TEXT = {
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
  notStored: 'Not saved: storage is full or blocked',
  close: 'Close',
  gameOver: 'Game over',
  replayOver: 'End of the replay',
  failed: 'This game cannot run',
  tooOld: 'This browser is too old for this game',
  tryAgain: 'Try again',
  /** A number that stands alone. */
  figure: '{figure}',
  /** What parts the items of a list. */
  comma: ', ',
} as const;

/**
 * Every string that a title shows. `{name}` in one is a placeholder, and `{balls|one:# ball|other:# balls}` is one
 * that chooses by the plural form of a number, which `#` stands for.
 */
export interface TitleText {
  name: string;
  /** How to play, for a screen reader. */
  instructions: string;
}

/** A number that a title writes in its own way, unless the host's text says its language. */
export interface Figure {
  value: number;
  decimals?: number;
  toString(): string;
}

export type Value = string | number | Figure;
export type Values = Record<string, Value>;
export type Translate<Text> = (
  key: (keyof Text & string) | keyof typeof FRAME_TEXT,
  values?: Values,
) => string;

/** How a language writes a value, and the plural form that goes with it. */
export type Spell = (value: Value) => [written: string, form: string];

const inEnglish: Spell = (value) => [String(value), value === 1 ? 'one' : 'other'];

/** Even a browser that is too old for the game gets this far. */
export function fillIn(text: string, values: Values = {}, spell: Spell = inEnglish): string {
  return text.replace(/\{(\w+)(\|[^{}]*)?\}/g, (whole, name: string, forms?: string) => {
    const value = values[name];
    if (value === undefined) return whole;
    const [written, form] = spell(value);
    const chosen = forms?.split(`|${form}:`)[1] ?? forms?.split('|other:')[1] ?? '#';
    return chosen.replace(/\|.*/s, '').replace(/#/g, () => written);
  });
}

/** Once `locales/language.ts` has loaded, it fills in a host's strings. */
export const hostsLanguage: {
  fillIn?: (text: string, values: Values | undefined, table: object, isDrawn?: boolean) => string;
} = {};

/** Looks a key up in the host's text, then the title's, then the shell's. `isDrawn` is for words on a canvas. */
export function createTranslate(
  own: object,
  hosts: object = {},
  isDrawn?: boolean,
): (key: string, values?: Values) => string {
  return (key, values) => {
    const found = [hosts, own, FRAME_TEXT].map((table): unknown => Reflect.get(Object(table), key));
    const text = found.find((each) => typeof each === 'string') ?? key;
    return (
      (text === found[0] && hostsLanguage.fillIn?.(text, values, hosts, isDrawn)) || fillIn(text, values)
    );
  };
}

/** Whether the host has given a title another name, which its drawn lettering cannot show. */
export function isRenamed(own: TitleText, hosts: object): boolean {
  return createTranslate(own, hosts)('name') !== own.name;
}
