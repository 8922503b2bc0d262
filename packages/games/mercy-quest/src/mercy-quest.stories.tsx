import { record, standardLegend, type EndingName, type QuestFile } from '@pocket-arcade/core';
import { autopilot, rules } from '@pocket-arcade/core/mercy-quest';
import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { MercyQuest } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof MercyQuest> = { component: MercyQuest };
export default meta;

type Story = StoryObj<typeof MercyQuest>;

const ONE_GATE: QuestFile = {
  format: 'pocket-arcade/quest',
  version: 1,
  name: 'One gate',
  roomSize: [12, 10],
  legend: standardLegend(),
  rooms: [
    {
      at: [0, 0],
      name: 'The Gate',
      area: 'meadow',
      background: '#b8a860',
      rows: [
        'TTTTTTTRRRRR',
        'T,.*..,R!.!R',
        'T......R...R',
        'T.::::::___R',
        'T.:....R...R',
        'T.:.%%.RRRRR',
        'T.:.....,..T',
        'T~=~~,...*.T',
        'T,.~~~..m..T',
        'TTTTTTTTTTTT',
      ],
    },
  ],
  entities: [
    { id: 'hero', kind: 'player', room: [0, 0], at: [2, 8] },
    { id: 'key', kind: 'key', room: [0, 0], at: [10, 8], colour: 'red' },
    { id: 'gate', kind: 'door', room: [0, 0], at: [7, 3], colour: 'red' },
    { id: 'bun', kind: 'creature', room: [0, 0], at: [8, 7], species: 'hopper', message: 'Oh, take it.' },
    { id: 'bell', kind: 'goal', room: [0, 0], at: [9, 3] },
  ],
};

const AN_ERRAND = {
  ...ONE_GATE,
  version: 2,
  name: 'An errand',
  peaceful: true,
  tokens: [{ name: 'loaf', look: 'loaf' }],
  entities: [
    { id: 'hero', kind: 'player', room: [0, 0], at: [2, 8], look: 'child' },
    { id: 'loaf', kind: 'item', room: [0, 0], at: [10, 8], token: 'loaf' },
    {
      id: 'baker',
      kind: 'person',
      room: [0, 0],
      at: [3, 5],
      name: 'Baker',
      look: 'baker',
      branches: [
        {
          when: [{ type: 'has', token: 'loaf' }],
          pages: [{ text: 'You found it!' }],
          effects: [{ type: 'end', title: 'Tea time', text: 'It was hardly damp at all.' }],
        },
        { pages: [{ text: 'I dropped a loaf in the far corner. Would you look?' }] },
      ],
    },
  ],
};

export const Play: Story = {};
export const Meadow: Story = { args: { autoStart: true, startRoom: 'Hopper Hill' } };
export const Marsh: Story = { args: { autoStart: true, startRoom: 'Lantern Isle' } };
export const Keep: Story = { args: { autoStart: true, startRoom: 'Great Hall' } };
export const AfterSeveralKills: Story = {
  args: { autoStart: true, startRoom: 'The Nursery', startKills: 12 },
};
export const WithoutBlood: Story = { args: { ...AfterSeveralKills.args, blood: false } };
export const TheMourner: Story = { args: { autoStart: true, startRoom: 'The Chapel', startKills: 999 } };

/** A recording of the last few steps, so that the story opens on the ending itself. */
function endingStory(startEnding: EndingName): Story {
  return { args: { replay: record(rules, autopilot, { seed: 1, ticks: 600, options: { startEnding } }) } };
}

export const MercyEnding: Story = endingStory('mercy');
export const RegretEnding: Story = endingStory('regret');
export const SilenceEnding: Story = endingStory('silence');
export const ReckoningEnding: Story = endingStory('reckoning');
export const YourOwnWorld: Story = { args: { level: ONE_GATE } };
export const AWorldWithPeople: Story = { args: { level: AN_ERRAND } };
export const WithAProfile: Story = { args: { profile: SAMPLE_PROFILE } };
export const ProfileInTheLibrary: Story = {
  args: { profile: SAMPLE_PROFILE, autoStart: true, startRoom: 'The Library' },
};
export const ProfileInYourOwnWorld: Story = { args: { profile: SAMPLE_PROFILE, level: ONE_GATE } };
export const OnAPhone: Story = { args: { style: { maxWidth: 360 } } };
export const WorldWithErrors: Story = {
  args: { level: { ...ONE_GATE, entities: ONE_GATE.entities.slice(1) } },
};
export const CollisionBoxes: Story = { args: { debug: true } };
export const Demo: Story = { args: { demo: true } };
export const Cast: Story = castStory(CAST);
