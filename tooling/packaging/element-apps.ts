// The manual's ways to the element, as someone else's sites.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../workspace.ts';
import { createApp, run } from './host-app.ts';

const TOOLS =
  `vite@8 vue@3 @vitejs/plugin-vue@6 vue-tsc@3 svelte@5 @sveltejs/vite-plugin-svelte@7 svelte-check@4
  typescript@5.9`.split(/\s+/);

/** The first example in a language. */
export function exampleIn(language: string): string {
  const page = readFileSync(`${root}/docs/any-site.md`, 'utf8');
  return new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'm').exec(page)?.[1] ?? '';
}

function pageOf(script: string): string {
  return `<!doctype html><html lang="en"><main></main><script type="module" src="/${script}"></script>`;
}

/**
 * Makes one site with no React, in the app's `dist`: vue.html and svelte.html from a bundler, and plain.html and
 * maze.html from the command alone.
 */
export async function buildElementApps(app: string, tarball: string): Promise<void> {
  await createApp(app, tarball, ...TOOLS);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'preserve',
    moduleResolution: 'bundler',
    target: 'es2022',
    types: [],
  };
  const files = {
    'tsconfig.json': JSON.stringify({ compilerOptions, include: ['typed'] }),
    'typed/App.vue': exampleIn('vue'),
    'typed/App.svelte': exampleIn('svelte'),
    'vue.html': pageOf('in-vue.js'),
    'in-vue.js': `import { createApp } from 'vue'; import App from './typed/App.vue'; createApp(App).mount('main');`,
    'svelte.html': pageOf('in-svelte.js'),
    'in-svelte.js': `import { mount } from 'svelte'; import App from './typed/App.svelte';
      mount(App, { target: document.querySelector('main') });`,
    'svelte.config.js': 'export default {};',
    'vite.config.js': `import vue from '@vitejs/plugin-vue'; import { svelte } from '@sveltejs/vite-plugin-svelte';
      export default {
        plugins: [svelte(), ${exampleIn('js').replace(/;\s*$/, '')}],
        build: { rolldownOptions: { input: ['vue.html', 'svelte.html'] } },
      };`,
    'public/plain.html': `<!doctype html><html lang="en">${exampleIn('html')}`,
    'public/profile.json': JSON.stringify({ name: 'Your Name' }),
  };
  mkdirSync(join(app, 'public'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(app, name), text);
  const tool = (name: string, ...args: string[]): Promise<unknown> =>
    run(app, join(app, 'node_modules/.bin', name), ...args);
  await Promise.all([
    tool('pocket-arcade', 'embed', 'public/arcade'),
    tool('pocket-arcade', 'generate', 'public/maze.html', '--seed', '3'),
  ]);
  await tool('vite', 'build');
}
