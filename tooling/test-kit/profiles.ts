// Profiles that a title has to look designed with. They describe Pocket Arcade itself, or a plain placeholder.
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Profile, Work } from '@pocket-arcade/core';
import { titles } from '@pocket-arcade/core/titles';
import { root } from '../workspace.ts';

const POSTERS = `${root}/apps/storybook/src/gallery/posters`;

function drawing(width: number, height: number, content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${content}</svg>`;
}

function webPage(width: number, height: number): string {
  const cards = Array.from({ length: (width * height) / 90_000 }, (_, place) => {
    const [x, y] = [(place % (width / 300)) * 300, Math.floor(place / (width / 300)) * 300];
    return `<rect x="${x + 30}" y="${y + 70}" width="240" height="150" rx="14" fill="hsl(${place * 47} 65% 55%)"/><path d="M${x + 30} ${y + 245}h200m-200 25h130" stroke="#667" stroke-width="12"/>`;
  });
  return drawing(
    width,
    height,
    `<path d="M0 0h${width}v${height}H0z" fill="#fff"/><path d="M0 20h${width}" stroke="#223" stroke-width="40"/>${cards.join('')}`,
  );
}

const DRAWINGS = {
  'portrait.svg': drawing(
    400,
    400,
    '<path d="M0 0h400v400H0z" fill="#8fc7c2"/><path d="M50 400q10-130 150-130t150 130" fill="#d9573b"/><ellipse cx="200" cy="175" rx="80" ry="95" fill="#e0a97e"/><path d="M112 180q-20-130 88-125t88 125q-20-60-60-75-40 35-116 75" fill="#3a2a2a"/><path d="M170 180v8m60-8v8m-58 36q28 22 56 0" fill="none" stroke="#3a2a2a" stroke-width="10" stroke-linecap="round"/>',
  ),
  'tall.svg': webPage(300, 1500),
  'wide.svg': webPage(1800, 300),
  'black-logo.svg': drawing(
    400,
    400,
    '<path d="M200 40l160 300H40zm0 120l-60 130h120z" fill-rule="evenodd"/>',
  ),
  'white-logo.svg': drawing(
    400,
    400,
    '<circle cx="200" cy="200" r="130" fill="none" stroke="#fff" stroke-width="60"/>',
  ),
};

/** Puts the profiles' pictures into a folder that is served. */
export async function copyPictures(files: string): Promise<void> {
  const folder = join(files, 'pictures');
  await mkdir(folder);
  await Promise.all([
    ...titles.map(({ slug }) => copyFile(`${POSTERS}/${slug}.jpg`, join(folder, `${slug}.jpg`))),
    ...Object.entries(DRAWINGS).map(([name, svg]) => writeFile(join(folder, name), svg)),
  ]);
}

function worksOf(count: number): Work[] {
  return Array.from({ length: count }, (_, place) => {
    // A stride that shares no factor with their number, so that neighbours look unlike.
    const { slug = '', name = '', blurb } = titles[(place * 5 + 1) % titles.length] ?? {};
    const round = Math.floor(place / titles.length);
    return {
      id: `work-${place}`,
      title: round === 0 ? name : `${name} ${round + 1}`,
      summary: blurb,
      picture: `/pictures/${slug}.jpg?${place}`,
      url: `/works/${place}`,
      tags: ['TypeScript', 'Canvas'],
      period: '2026',
    };
  });
}

const FULL: Profile = {
  name: 'Your Name',
  headline: 'Maker of small games',
  about: 'A few words about the owner of this site, and what they like to make.',
  portrait: '/pictures/portrait.svg',
  links: [
    { label: 'Blog', url: '/blog' },
    { label: 'Source code', url: 'https://example.org/code' },
    { label: 'Write to me', url: 'mailto:you@example.org' },
  ],
  skills: ['TypeScript', 'React', 'Pixel art', 'Sound design', 'Testing', 'C', 'Accessibility', 'WebGL'],
};

export const PROFILES = {
  twelve: { ...FULL, works: worksOf(12) },
  'name-alone': { name: 'Your Name' },
  one: { ...FULL, works: worksOf(1) },
  three: { ...FULL, works: worksOf(3) },
  sixty: { ...FULL, works: worksOf(60) },
  'no-pictures': {
    ...FULL,
    portrait: undefined,
    works: worksOf(12).map((work) => ({ ...work, picture: undefined })),
  },
  'odd-pictures': {
    ...FULL,
    portrait: '/pictures/broken.png',
    works: ['tall.svg', 'black-logo.svg', 'wide.svg', 'broken.png', 'white-logo.svg'].map((file) => ({
      title: file,
      picture: `/pictures/${file}`,
    })),
  },
  'long-words': {
    ...FULL,
    name: 'Placeholder Withaverylongname-Indeedmore',
    headline: 'A headline that goes on for much longer than anybody had left room for, and then some',
    skills: ['Distributed systems and their observability', 'Internationalisation', 'Go'],
    works: worksOf(4).map((work, place) => ({
      ...work,
      picture: place % 2 ? work.picture : undefined,
      title: `Senior Principal Engineer of ${work.title}, Department of Very Long Titles`,
      summary: `${work.summary} `.repeat(14),
    })),
  },
  scripts: {
    name: 'お名前 Çà-Ünï',
    headline: 'اسمك هنا',
    skills: ['デザイン', 'تصميم', 'Übersetzung'],
    works: [
      { title: '小さなゲームの作品集', summary: '十二の小さなゲーム。' },
      { title: 'ألعاب صغيرة (2026)', summary: 'اثنتا عشرة لعبة صغيرة.', picture: worksOf(1)[0]?.picture },
      { title: 'Été à l’œuvre, señor Å' },
    ],
  },
} satisfies Record<string, Profile>;
