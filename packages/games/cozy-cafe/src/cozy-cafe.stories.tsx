import { castStory } from '@pocket-arcade/tooling/cast';
import { SAMPLE_PROFILE } from '@pocket-arcade/tooling/sample-profile';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CozyCafe } from './index.ts';
import { CAST } from './poses.ts';

const meta: Meta<typeof CozyCafe> = { component: CozyCafe };
export default meta;

type Story = StoryObj<typeof CozyCafe>;

/** A poster to stand in for a screenshot of a project. */
function poster(width: number, height: number, ground: string, figure: string): string {
  const waves = `M0 70Q25 45 50 70T100 70V100H0z`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="xMidYMid slice"><path d="M0 0h100v100H0z" fill="${ground}"/><circle cx="50" cy="46" r="16" fill="#fff7e8"/><path d="${waves}" fill="${figure}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export const Play: Story = {};
export const Inside: Story = { args: { scene: 'room', autoStart: true } };
export const Boombox: Story = { args: { scene: 'boombox', autoStart: true } };
export const Books: Story = { args: { scene: 'books', autoStart: true } };
export const Gallery: Story = { args: { scene: 'gallery', autoStart: true } };
export const CoffeeMachine: Story = { args: { scene: 'coffee', autoStart: true } };
export const JapaneseTree: Story = { args: { scene: 'tree', autoStart: true } };
export const Menu: Story = { args: { scene: 'menu', autoStart: true } };
export const Keepsake: Story = { args: { scene: 'keepsake', autoStart: true } };
export const WithProfile: Story = { args: { profile: SAMPLE_PROFILE } };
export const Demo: Story = { args: { demo: true } };

export const OwnQuotes: Story = {
  args: {
    scene: 'books',
    autoStart: true,
    quotes: `Measure twice; cut once.;Carpenters’ proverb
Ship small things often.
${'A long thought needs room, and the book makes some. '.repeat(8)};The margin`,
  },
};

export const Portfolio: Story = {
  args: {
    scene: 'room',
    text: { name: 'My Studio' },
    artworks: [
      {
        src: poster(800, 500, '#f3b9a0', '#4d6a66'),
        title: 'Tide tables',
        description: 'An app for sea swimmers.',
        link: 'https://example.com/tides',
      },
      { src: poster(500, 700, '#363d70', '#9a72cc'), title: 'Night bus', link: 'https://example.com/bus' },
      { src: poster(600, 600, '#ffc46b', '#a63f4c'), title: 'Dunes' },
    ],
  },
};

export const MissingFiles: Story = {
  args: {
    scene: 'room',
    artworks: [{ src: 'no-such-picture.png', title: 'A picture that fails to load' }],
    tracks: [{ src: 'no-such-track.mp3', title: 'A track that fails to load' }],
  },
};

export const WrongProp: Story = {
  args: { artworks: [{ src: 'a.png', title: 'A', link: 'ftp://example.com' }] },
};
export const Cast: Story = castStory(CAST);
