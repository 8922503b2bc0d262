import type { NextConfig } from 'next';

// Relative addresses let the site stand under any base path. Only a 404 page that is served for a
// deeper address needs to know the real one: see root-404.ts.
const base = `${(process.env['BASE_PATH'] ?? '.').replace(/\/$/, '')}/`;
const built = process.env.NODE_ENV === 'production';

const config: NextConfig = {
  output: 'export',
  // Each of these would write an AGENTS.md into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false },
  assetPrefix: built ? base : undefined,
  env: {
    HOME_PAGE: built ? base : '/',
    CATALOG: built ? `${base}storybook/` : 'http://127.0.0.1:6006/',
    EDITOR: built ? `${base}editor/` : 'http://127.0.0.1:5173/',
  },
  // `npm run typecheck` does this for every package.
  typescript: { ignoreBuildErrors: true },
};

export default config;
