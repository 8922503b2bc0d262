/// <reference types="vite/client" />
import type { Profile } from '@pocket-arcade/core';
import { titles } from '@pocket-arcade/core/titles';

const POSTERS = import.meta.glob<string>('../../apps/storybook/src/gallery/posters/*.jpg', {
  eager: true,
  import: 'default',
});

/** Pocket Arcade as a site's owner, with its games as its works. */
export const SAMPLE_PROFILE: Profile = {
  name: 'Pocket Arcade',
  headline: 'Little games for your site',
  about: 'Finished little games that drop into any site as one tag.',
  links: [{ label: 'Gallery', url: './' }],
  skills: ['TypeScript', 'React', 'Pixel art', 'Canvas', 'WebGL', 'Sound'],
  works: titles.map(({ slug, name, blurb }) => ({
    id: slug,
    title: name,
    summary: blurb,
    picture: POSTERS[`../../apps/storybook/src/gallery/posters/${slug}.jpg`],
  })),
};
