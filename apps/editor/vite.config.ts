import { OLDEST } from '@pocket-arcade/tooling/browser/oldest';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built editor stand under any base path.
  base: './',
  worker: { format: 'es' },
  build: {
    // Vite's own choice moves with its releases. The styles need this to flatten nesting and light-dark().
    target: Object.entries(OLDEST).map(([name, version]) => name.replace('safari_', '') + version),
    chunkSizeWarningLimit: 1200,
  },
});
