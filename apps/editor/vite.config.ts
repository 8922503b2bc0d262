import { defineConfig } from 'vite';

// Relative addresses let the built editor stand under any base path.
export default defineConfig({ base: './', worker: { format: 'es' }, build: { chunkSizeWarningLimit: 1200 } });
