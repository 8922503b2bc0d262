import { OLDEST } from '@pocket-arcade/tooling/browser/oldest';
import { soloScript } from '@pocket-arcade/tooling/embed';
import { defineConfig, type Plugin } from 'vite';

/** `virtual:solo/<slug>` is the text of the script that an exported page holds. It is built when it is asked for. */
const soloScripts: Plugin = {
  name: 'solo scripts',
  resolveId: { filter: { id: /^virtual:solo\// }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /^.virtual:solo\// },
    handler: async (id) => `export default ${JSON.stringify(await soloScript(id.replace(/.*\//, '')))};`,
  },
};

export default defineConfig({
  // Relative addresses let the built editor stand under any base path.
  base: './',
  plugins: [soloScripts],
  worker: { format: 'es' },
  build: {
    // Vite's own choice moves with its releases. The styles need this to flatten nesting and light-dark().
    target: Object.entries(OLDEST).map(([name, version]) => name.replace('safari_', '') + version),
    chunkSizeWarningLimit: 1200,
  },
});
