import { describe, expect, test } from 'vitest';
import { HEADLESS_CHECKS } from './headless.ts';
import { title } from './sample/lamps/src/title.ts';
import { GUEST_CHECKS, checkBudget, inviteGuest } from './suite.ts';

const folder = `${import.meta.dirname}/sample/rude-lamps/src`;
const find = (checks, words) => Object.entries(checks).find(([name]) => name.includes(words))[1];

describe('the shared suite, on a game that is rude on purpose', () => {
  const guest = inviteGuest(folder);
  const sinning = (sin) => ({ ...guest, site: { ...guest.site, baseProps: { sin } } });

  const habits = {
    'holds its place': ['growsAfterMount'],
    'one canvas each': ['addsCanvas'],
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
    const check = find(GUEST_CHECKS, words);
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

  test('fails a game that is over its budget', async () => {
    await expect(checkBudget(folder, 5)).rejects.toThrow(/less than or equal to 5/);
  });
});
