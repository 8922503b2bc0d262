import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from '../browser/bundle.ts';
import { serve } from '../browser/serve.ts';
import { componentName, root, slugs } from '../workspace.ts';
import { pageHtml } from './site.ts';

export interface ServedPage extends AsyncDisposable {
  origin: string;
}

/** Serves the test page, with a production build of some source as its script. */
export async function servePage(
  source: string,
  headers?: Record<string, string>,
): Promise<ServedPage & { files: string }> {
  const files = await mkdtemp(join(tmpdir(), 'pocket-arcade-'));
  await bundle(source, { outDir: files });
  await writeFile(join(files, 'index.html'), pageHtml());
  await copyFile(join(import.meta.dirname, 'page/page.css'), join(files, 'page.css'));
  const server = await serve(files, headers);
  return {
    files,
    origin: server.origin,
    async [Symbol.asyncDispose]() {
      server[Symbol.dispose]();
      await rm(files, { recursive: true });
    },
  };
}

/** Serves `page/arcade.tsx` with every title, under a strict CSP. */
export function serveArcade(): Promise<ServedPage> {
  const from = (path: string): string => JSON.stringify(join(root, path));
  const imports = slugs().map(
    (slug, index) => `
      import { ${componentName(slug)} as Game${index} } from ${from(`packages/games/${slug}/src/index.ts`)};
      import { rules as rules${index} } from ${from(`packages/core/src/games/${slug}/index.ts`)};`,
  );
  const entries = slugs().map((slug, index) => `'${slug}': { Game: Game${index}, rules: rules${index} }`);
  const source = `${imports.join('')}
    import { installArcade } from ${from('tooling/test-kit/page/arcade.tsx')};
    installArcade({ ${entries.join()} });`;
  return servePage(source, { 'Content-Security-Policy': "default-src 'self'" });
}
