/** All that a town says in its own words. `{name}` is the owner's name in any of them. */
export const TOWN_WORDS = {
  town: '{name}’s Town',
  intro: 'Welcome to {name}’s town. Everyone here likes a chat, so do say hello.',

  square: 'The Square',
  market: 'Market Lane',
  terrace: 'Gallery Gardens',
  ferry: 'The Ferry',
  pond: 'Duck Pond',
  mill: 'Mill Bank',
  home: '{name}’s House',
  bakery: 'Bakery',
  workshop: 'Workshop',
  postOffice: 'Post Office',
  gallery: 'Gallery',
  hall: 'Hall {number}',

  owner: '{name}',
  ownerSays: 'Hello! I’m {name}. I’m so glad that you came.',
  seeWorks: 'My work hangs in the gallery.',
  seeSkills: 'What I can do is in the workshop, by the water wheel.',
  seeLinks: 'To reach me, ask at the post office.',
  wander: 'Wander where you like. The ferry will take you home.',
  more: 'Tell me more',
  part: 'Part {number} of {count}',
  enough: 'That will do, thank you',

  curator: 'Curator',
  curatorSays: 'All of these are by {name}. Step up to any of them. Breathing on the pictures is allowed.',
  exhibit: 'Exhibit {number} of {count}',
  tinker: 'Tinker',
  tinkerSays: '{name} keeps every skill sharp. Look over the benches, and mind your fingers.',
  workbench: 'Workbench',
  /** Between two skills. */
  comma: ', ',
  clerk: 'Post Clerk',
  clerkSays: 'Each pigeon knows a way to {name}. They work for crumbs, and never take a holiday.',
  pigeon: 'Pigeon',
  baker: 'Baker',
  bakerSays: 'I get up before the sun, so that the sun has something to get up for.',
  notebook: 'A notebook says: “Visitor coming. Tidy the town. Put the kettle on.”',
  knock1: 'A note says: “Gone to look at the river. Back when it has all gone by.”',
  knock2: 'Somebody is practising the tuba. It is going better than yesterday.',
  knock3: '“Just a minute!” calls a voice. “I am holding up the ceiling.”',
  knockMill: 'Snoring. Then a smaller snoring, in harmony.',

  cat: 'Cat',
  catSays: 'The cat looks you over, and decides that you may stay.',
  watch: 'Town Watch',
  watchSays: 'Nothing to report. Eleven years running!',
  shopper: 'Shopper',
  shopperSays: 'I came out for one turnip. That was on Tuesday.',
  critic: 'Critic',
  criticSays: 'I went in to find fault, and had a lovely time. Most annoying.',
  poet: 'Poet',
  poetSays: 'Ten years I have looked for a rhyme for “river”. It makes me shiver. Oh!',
  gardener: 'Gardener',
  gardenerSays: 'I talk to the cabbages. They are good listeners, but the corn is all ears.',
  apprentice: 'Apprentice',
  apprenticeSays: 'My job is to watch the wheel go round. So far, so good.',

  duckKeeper: 'Duck Keeper',
  duckling: 'duckling',
  coin: 'wishing coin',
  duckKeeperSays: 'Three ducklings have gone exploring. Will you bring them home, all three?',
  askWhere: 'Where should I look?',
  hint: 'One loves crumbs, one loves bridges, and one wants to see where {name} lives.',
  later: 'I’ll keep an eye out',
  found: 'One, two, three! Look at them swim! Take my wishing coin. It works in the fountain.',
  thanks: 'They talk about you all the time. Well, they say “cheep”.',
  fountain: 'Fountain',
  fountainSays: 'Wishes glitter at the bottom. The luckiest coins come from the duck pond.',
  wish: 'The coin is warm in your hand. What do you wish for?',
  keep: 'Let me think',
  wishRainbow: 'A rainbow',
  wishCats: 'More cats',
  granted: 'Plink! Well, look at that.',

  ferryKeeper: 'Ferry Keeper',
  ferryKeeperSays: 'The boat is ready when you are. Is it time to go home?',
  stay: 'I’ll stay a while',
  leave: 'Yes, say goodbye',
  goodbye: 'Come back soon',
  farewell: '{name} waves from the bank until you are round the bend. Thank you for visiting.',
  farewellDucks:
    '{name} waves from the bank, and three ducklings see you to the bend. Thank you for visiting.',
} as const;

export type TownWord = keyof typeof TOWN_WORDS;
export type TownWords = Record<TownWord, string>;

export type Say = (word: TownWord, values?: Record<string, number>) => string;

export function createSay(name: string, words: Partial<TownWords> = {}): Say {
  return (word, values) => {
    const filled = new Map(Object.entries({ name, ...values }));
    return (words[word] ?? TOWN_WORDS[word]).replace(/\{(\w+)\}/g, (whole, key: string) =>
      String(filled.get(key) ?? whole),
    );
  };
}
