// Each title's screens in each of its languages, in the narrowest frame.
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cutWordsOf } from './shots/cut-words.ts';
import { NARROWEST_PIXELS, localesOf, rememberProps, switchText } from './shots/languages.ts';
import { PROFILES, fillTopTen, inviteGuest, misfitsOf } from './test-kit/index.ts';
import { root, slugs } from './workspace.ts';

const folders = slugs()
  .map((slug) => [slug, `${root}/packages/games/${slug}/src`])
  .filter(([, folder]) => existsSync(`${folder}/locales`));

/** The words are all in elements, so no picture is drawn behind them. */
async function open(guest) {
  const robot = await guest.visit({
    width: NARROWEST_PIXELS,
    height: 700,
    touch: true,
    reducedMotion: 'reduce',
  });
  await rememberProps(robot);
  await robot.page.evaluate(() => {
    document.body.className = 'bare';
    const verbs = ['reset', 'resize', 'event', 'tick', 'render', 'dispose'];
    host.title.view = () => Object.fromEntries(verbs.map((verb) => [verb, () => {}]));
  });
  const options = guest.title.rules.endless ? {} : guest.review.quickOptions;
  await robot.render({ ...options, profile: PROFILES.three });
  return robot;
}

/** Takes a game through its screens in English, and calls `look` at each. */
async function eachScreen({ title }, robot, look) {
  const press = (selector) => robot.root.locator(selector).first().dispatchEvent('click');
  const store = (action) => robot.page.evaluate((name) => host.handles[0].store.getState()[name](), action);
  await look('start');
  await press('.pa-works-tool');
  await press('.pa-work');
  await look('work');
  await press('.pa-works-tool');
  await store('start');
  await robot.frames(2);
  await look('lesson');
  await store('pause');
  await look('pause');
  if (title.rules.endless) return;
  await press('.pa-card .pa-button:not(.pa-primary)');
  await look('giving up');
  await press('.pa-card .pa-primary');
  await store('resume');
  await robot.finish();
  await look('end');
  if (!title.scoring) return;
  await fillTopTen(robot);
  await robot.button('Top ten').dispatchEvent('click');
  await look('top ten');
}

describe.each(folders)('%s', (slug, folder) => {
  const guest = inviteGuest(folder);

  test('cuts off no word in any language', async () => {
    const locales = await localesOf(folder);
    await using robot = await open(guest);
    const faultsNow = async () => (await Promise.all([cutWordsOf(robot), misfitsOf(robot)])).flat();
    const faults = [];
    await eachScreen(guest, robot, async (screen) => {
      // Such as a long name in the top ten, which ends in an ellipsis in any language.
      const inEnglish = await faultsNow();
      for (const table of Object.values(locales)) {
        await switchText(robot, table);
        for (const fault of await faultsNow())
          if (!inEnglish.includes(fault)) faults.push(`${table.lang}, ${screen}: ${fault}`);
      }
      await switchText(robot);
    });
    expect([...faults, ...(await robot.log()).errors, ...robot.complaints]).toEqual([]);
  });

  // What follows is the shell's doing, whichever title is in it.
  if (slug !== folders[0][0]) return;

  test('finds words that are too long, and runs Hebrew from the right', async () => {
    await using robot = await open(guest);
    await switchText(robot, {
      lang: 'de',
      play: 'Donaudampfschifffahrtsgesellschaftskapitänsmütze'.repeat(2),
    });
    expect(await cutWordsOf(robot)).not.toEqual([]);

    const { text: english } = await import(`${folder}/locales/english.ts`);
    const hebrew = Object.fromEntries(Object.keys(english).map((key) => [key, 'Abc שלום!']));
    await switchText(robot, { ...hebrew, lang: 'he', paused: '{wrong}' });
    const lefts = await robot.root.evaluate((game) => {
      const words = document
        .createTreeWalker(game.querySelector('.pa-start .pa-primary'), NodeFilter.SHOW_TEXT)
        .nextNode();
      const range = new Range();
      const letters = [0, words.length - 1].map((place) => {
        range.setStart(words, place);
        range.setEnd(words, place + 1);
        return range.getBoundingClientRect().x;
      });
      return {
        letters,
        bar: [...game.querySelector('.pa-bar').children].map(({ offsetLeft }) => offsetLeft),
      };
    });
    expect(lefts.letters[0]).toBeGreaterThan(lefts.letters[1]);
    expect(lefts.bar).toEqual(lefts.bar.toSorted((a, b) => a - b));
    expect([await robot.root.getAttribute('lang'), await robot.phase(), (await robot.log()).errors]).toEqual([
      'he',
      'ready',
      ['text.paused has the placeholder {wrong}, but can have none.'],
    ]);
  });
});
