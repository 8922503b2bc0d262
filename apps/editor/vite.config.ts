import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built editor stand under any base path.
  base: './',
  worker: { format: 'es' },
  build: {
    // Vite's own choice moves with its releases. The styles need this to flatten nesting and light-dark().
    target: ['chrome111', 'edge111', 'firefox114', 'safari16.5', 'ios16.5'],
    chunkSizeWarningLimit: 1200,
  },
});
