import { join } from 'node:path';
import { componentName } from '@pocket-arcade/core';
import { root, slugs } from '../workspace.ts';
import { STRICT_CSP, servePage, type ServedPage } from './site.ts';

/** Serves `page/arcade.tsx` with every title, under a strict CSP. */
export function serveArcade(): Promise<ServedPage> {
  const from = (path: string): string => JSON.stringify(join(root, path));
  const imports = slugs().map(
    (slug, index) => `
      import { ${componentName(slug)} as Game${index}, create${componentName(slug)}Store as createStore${index} } from ${from(`packages/games/${slug}/src/index.ts`)};
      import { rules as rules${index} } from ${from(`packages/core/src/games/${slug}/index.ts`)};`,
  );
  const entries = slugs().map(
    (slug, index) =>
      `'${slug}': { Game: Game${index}, createStore: createStore${index}, rules: rules${index} }`,
  );
  const source = `${imports.join('')}
    import { installArcade } from ${from('tooling/test-kit/page/arcade.tsx')};
    installArcade({ ${entries.join()} });`;
  return servePage(source, { headers: STRICT_CSP });
}
