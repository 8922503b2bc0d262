import { optionsOf } from '@pocket-arcade/core';
import { describe, expect, test } from 'vitest';
import { measureSize } from '../generate/sizes.ts';
import { HEADLESS_CHECKS } from './headless.ts';
import { title } from './sample/lamps/src/title.ts';
import { SHELL_CHECKS, TITLE_CHECKS, checkSize, inviteGuest } from './suite.ts';

const folder = `${import.meta.dirname}/sample/rude-lamps/src`;
const find = (checks, words) => Object.entries(checks).find(([name]) => name.includes(words))[1];

describe('the shared suite, on a game that is rude on purpose', () => {
  const guest = inviteGuest(folder);
  const sinning = (sin) => ({ ...guest, site: { ...guest.site, baseProps: { sin } } });

  const habits = {
    'holds its place': ['growsAfterMount'],
    'one picture each': ['addsCanvas'],
    'leaves nothing behind': ['leavesTimer', 'leavesListener'],
    'still loading': ['arrivesLate'],
    '30th mount': ['hoardsContexts'],
    'context was lost': ['ignoresLostContext'],
    'makes no request': ['fetches', 'stylesPage'],
    'left by Tab': ['trapsTab'],
    "host's form": ['cancelsKeys'],
    'takes no focus': ['takesFocus'],
    'pauses on blur': ['ignoresBlur'],
    'wheel and swipe': ['trapsTouch'],
    'asks for no frames': ['neverSleeps'],
    'no AudioContext': ['soundsAtOnce'],
    'storage denied': ['needsStorage'],
    'no axe violation': ['addsBareButton'],
    'never flashes': ['strobes'],
  };

  test.each(Object.entries(habits))('passes "%s" as it is, and fails it with %s', async (words, sins) => {
    const check = find({ ...SHELL_CHECKS, ...TITLE_CHECKS }, words);
    await check(sinning('none'));
    for (const sin of sins) await expect(check(sinning(sin))).rejects.toThrow(/expected|never drew/);
  });

  const stepping = (more) => ({
    ...title,
    rules: {
      ...title.rules,
      step(state, tick) {
        title.rules.step(state, tick);
        more(state);
      },
    },
  });
  const unsaved = new WeakMap();

  test.each([
    ['plays a replay back', (state) => (state.x += Math.random())],
    [
      'serialised halfway',
      (state) => (state.x = unsaved.set(state, (unsaved.get(state) ?? 0) + 1).get(state)),
    ],
    ['random input', (state) => state.lit.length === 2 && (state.x = NaN)],
  ])('fails "%s" for rules that break it', (words, fault) => {
    find(HEADLESS_CHECKS, words)(title);
    expect(() => find(HEADLESS_CHECKS, words)(stepping(fault))).toThrow(/expected/);
  });

  test('fails rules that read more than they say, or rank two difficulties together', () => {
    const { rules } = title;
    const deaf = { ...title, rules: { ...rules, reads: { ...rules.reads, move: [] } } };
    expect(() => find(HEADLESS_CHECKS, 'plays a replay back')(deaf)).toThrow(/expected/);
    const options = optionsOf({ hard: { type: 'flag', initial: false } });
    const ranking = (board) => ({ rules: { ...rules, options, scoring: { ...rules.scoring, board } } });
    find(HEADLESS_CHECKS, 'boards of their own')(ranking(undefined));
    expect(() => find(HEADLESS_CHECKS, 'boards of their own')(ranking(() => 'all'))).toThrow(/expected/);
  });

  test('fails a game that is over its ceiling, or has outgrown its figure', async () => {
    const size = await measureSize(folder);
    checkSize(size, { ...size, ceilingKb: 99 });
    expect(() => checkSize(size, { ...size, ceilingKb: 5 })).toThrow(/less than or equal to 5/);
    expect(() => checkSize(size, { ...size, kb: size.kb - 1, ceilingKb: 99 })).toThrow(/expected/);
  });
});
