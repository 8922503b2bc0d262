import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readProfile } from '../index.ts';

const name = 'Your Name';
const read = ({ basics, ...sections }) => readProfile({ basics: { name, ...basics }, ...sections });

test('a whole résumé: projects, then jobs, then publications', () => {
  expect(readProfile(readFileSync(`${import.meta.dirname}/../samples/resume.json`))).toStrictEqual({
    profile: {
      version: 1,
      name: 'Pocket Arcade',
      headline: 'Little games for a React site',
      about: 'Twelve finished games, a café among them.',
      portrait: 'images/arcade.png',
      links: [
        { label: 'Website', url: 'https://example.org/arcade' },
        { label: 'Source', url: 'https://example.org/source' },
      ],
      skills: ['TypeScript', 'CSS', 'Sound', 'WebAudio'],
      works: [
        {
          title: 'Maze',
          summary: 'Kitty finds Granny.',
          picture: './maze.png',
          url: '/work/maze',
          tags: ['Canvas', 'Levels'],
          period: '2024–2026',
        },
        {
          title: 'Footer game, Example Site',
          summary: 'Keeps visitors company.\n\n• Loads late\n• Pauses when hidden',
          period: '2025–present',
        },
        { title: 'The manual', tags: ['Example Press'], period: '2026' },
      ],
    },
    notes: [
      'Left out as private: basics.location, basics.profiles[1].url, basics.email, basics.phone, references.',
      'Taken for a site, and given https://: basics.url.',
      'HTML or Markdown became plain text in: basics.summary, work[0].summary.',
      'A profile has no place for: education.',
    ],
  });
});

test('old names read as the new ones, and with no projects the jobs are the works', () => {
  const old = {
    basics: { website: '/', picture: 'me.png' },
    projects: [],
    work: [{ name: '', company: 'Example', website: '/x' }],
  };
  expect(read(old)).toEqual({
    profile: {
      version: 1,
      name,
      portrait: 'me.png',
      links: [{ label: 'Website', url: '/' }],
      works: [{ title: 'Example', url: '/x' }],
    },
    notes: [],
  });
});

test('the blanks of a template are dropped, and a job with no name is no work', () => {
  const template = {
    basics: {
      label: ' ',
      email: '',
      image: null,
      location: { address: '' },
      profiles: [{ network: 'Source', url: '' }],
    },
    work: [
      { company: '', highlights: [''] },
      { position: '', startDate: '2020' },
    ],
    skills: [{ name: '', keywords: [''] }],
    awards: [{ title: '' }],
  };
  expect(read(template)).toStrictEqual({
    profile: { version: 1, name },
    notes: ['Left out, as it has no name: work[1].'],
  });
});

test('jobs under experience are read, and invented sections are named', () => {
  expect(read({ work: [], experience: [{ company: 'Example', team: 'A' }], highScores: [1] })).toEqual({
    profile: { version: 1, name, works: [{ title: 'Example' }] },
    notes: ['A profile has no place for: experience[].team, highScores.'],
  });
});

test('what belongs in basics may stand at the top', () => {
  expect(readProfile({ name, phone: '5550100', work: [{ name: 'Example' }] })).toEqual({
    profile: { version: 1, name, works: [{ title: 'Example' }] },
    notes: ['Left out as private: phone.'],
  });
});

test('a long text is kept whole', () => {
  const summary = 'word '.repeat(3000).trim();
  expect(read({ work: [{ name: 'Example', summary }] }).profile.works[0].summary).toBe(summary);
});

test.each([
  ['<p>One &amp; <a href="/x">two</a></p><ul><li>a<li>b</ul>', 'One & two\n\n• a\n• b'],
  [
    '# Title\n\nA [link](javascript:go()) and `code` ![x](x.png)\n\n- a\n- b',
    'Title\n\nA link and code\n\n• a\n• b',
  ],
  ['a<br>b<script>go()</script><style>b{}</style>', 'a\nb'],
  ['<ul>\n  <li>A **bold**\n  move</li>\n</ul>', '• A bold move'],
  ['<DIV>Loud</DIV>', 'Loud'],
  ['| a | b |\n|-|-|\n| c | d |', 'a b\nc d'],
  ['One\r\ntwo\r\n\r\n    **three**', 'One\ntwo\n\nthree'],
  ...['C#, R&D, snake_case_name, 2 * 3 < 7', 'A <canvas> and a List<T>', '日本語 العربية'].map((text) => [
    text,
    text,
  ]),
])('the summary %j becomes plain text', (summary, about) => {
  expect(read({ basics: { summary } }).profile.about).toBe(about);
});

test.each([
  ['2019-03-01', '2021-06', '2019–2021'],
  ['2021-01', '2021-06', '2021'],
  [2019, 'Present', '2019–present'],
  ['03/2019', false, '2019–present'],
  ['', 'June 2021', '2021'],
  ['20190301', '20210601', '2019–2021'],
  ['YYYY-MM-DD', 'YYYY-MM-DD', undefined],
])('from %s to %s is %s', (startDate, endDate, period) => {
  expect(read({ work: [{ name: 'Example', startDate, endDate }] }).profile.works[0].period).toBe(period);
});

test('skills are names and keywords, each once, without mere headings', () => {
  const skills = [
    'CSS',
    { name: 'Tools & Frameworks', keywords: 'React, css, Audio (synth, mix)' },
    { name: 'Tooling' },
  ];
  expect(read({ skills }).profile.skills).toEqual(['CSS', 'React', 'Audio (synth, mix)', 'Tooling']);
});

test('a link is listed once, is named after its site if need be, and is never guessed', () => {
  const profiles = [
    { network: 'Blog', url: 'https://example.org/' },
    { url: 'https://www.example.com/x' },
    { network: 'Source', username: 'you' },
  ];
  const { profile, notes } = read({ basics: { url: 'https://example.org', profiles } });
  expect(profile.links).toEqual([
    { label: 'Blog', url: 'https://example.org/' },
    { label: 'example.com', url: 'https://www.example.com/x' },
  ]);
  expect(notes).toEqual(['Left out, as it has no url: basics.profiles[2].']);
});

describe('private details', () => {
  const basics = {
    email: '名前@例.テスト',
    phone: '+44 20 7946 0000',
    location: { address: '1 Placeholder Street, Sampletown' },
  };

  test.each([
    'mailto:you@example.org',
    'you@example.org',
    'tel:5550100',
    '555 555 0100',
    'wa.me/15555550100',
    'https://example.org/write?to=you%40example.org',
    'https://example.org/call/442079460000',
    'https://example.org/map?q=1+Placeholder+Street',
    'https://you:secret@localhost/',
  ])('the link %s is left out', (url) => {
    const { profile, notes } = read({ basics: { ...basics, profiles: [{ network: 'Reach', url }] } });
    expect(profile).toEqual({ version: 1, name });
    expect(notes).toEqual([expect.stringMatching(/^Left out as private: .*basics\.profiles\[0]\.url/)]);
  });

  test.each([
    ['Write to other@example.org.', 'Write to […].'],
    ['<a href="mailto:you@example.org">you&#64;example.org</a> or [here](tel:5550100)', '[…] or here'],
    [`${'あ'.repeat(70)}you@example.orgまで`, `${'あ'.repeat(70)}[…]まで`],
    ['宛先は名前@例.テストです', '宛先は[…]です'],
    ['Call (020) 7946-0000, +1 555 555 0100 or 555.555.0100', 'Call […], […] or […]'],
    ['At 1 placeholder street in Sampletown', 'At […] in Sampletown'],
  ])('are cut from %j', (summary, about) => {
    const { profile, notes } = read({ basics: { ...basics, summary } });
    expect(profile.about).toBe(about);
    expect(notes).toContainEqual(expect.stringContaining('was cut from: basics.summary'));
  });

  test('are not seen in dates, amounts, versions or handles', () => {
    const summary =
      '2019-2021, 2020-01-02, +1 000 000 000 plays, react@18.3.0, @you@example.social, ISBN 978-0-00-000000-2';
    expect(read({ basics: { ...basics, summary } }).profile.about).toBe(summary);
  });
});
