import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { squeezeCss } from '../packaging/squeeze-css.mjs';
import { root } from '../workspace.ts';

const ENTRY = 'virtual:entry';

/** Our source becomes what the package ships. */
const asPackaged: Plugin = {
  name: 'as packaged',
  transform: { filter: { id: /packages\/.*\.ts$/, code: 'css`' }, handler: squeezeCss },
};

export interface BundleSettings {
  /** Where to write `entry.js` and its chunks. Without it nothing is written. */
  outDir?: string;
  /** Keeps React's development checks, and does not minify. */
  development?: boolean;
  external?: RegExp;
}

/** Bundles a few lines of source for the browser, as a host's bundler would. */
export async function bundle(
  source: string,
  { outDir, development, external }: BundleSettings,
): Promise<Rolldown.OutputChunk[]> {
  const entry: Plugin = {
    name: 'entry',
    resolveId: (id) => (id.endsWith(ENTRY) ? ENTRY : null),
    load: (id) => (id === ENTRY ? source : null),
  };
  const built = await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [entry, asPackaged],
    define: { 'process.env.NODE_ENV': JSON.stringify(development ? 'development' : 'production') },
    oxc: { jsx: { development: false } },
    build: {
      outDir,
      write: outDir !== undefined,
      emptyOutDir: false,
      minify: !development,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: ENTRY,
        external,
        preserveEntrySignatures: 'allow-extension',
        output: { entryFileNames: 'entry.js' },
      },
    },
  });
  return (built as Rolldown.RolldownOutput).output.filter((file) => file.type === 'chunk');
}

/** Gzip bytes beyond React, by what makes a page load them. */
export interface Weights {
  first: number;
  press: number;
  profile: number;
  other: number;
}

const LOADED_BY = {
  press: /^(played|player|pressed|top-ten-screens)$/,
  profile: /^(owned|owner|owner-screens)$/,
};

export async function gzipBytes(source: string): Promise<Weights> {
  const chunks = await bundle(source, { external: /^react(-dom)?($|\/)/ });
  const left = new Set(chunks);

  /** Weighs some chunks with all that they import, but for what has been weighed already. */
  function weigh(isWanted: (chunk: Rolldown.OutputChunk) => boolean): number {
    const needed = new Set(chunks.filter(isWanted));
    for (const { imports } of needed) {
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
    }
    return [...needed].reduce(
      (bytes, chunk) => bytes + (left.delete(chunk) ? gzipSync(chunk.code).length : 0),
      0,
    );
  }

  return {
    first: weigh(({ isEntry }) => isEntry),
    press: weigh(({ name }) => LOADED_BY.press.test(name)),
    profile: weigh(({ name }) => LOADED_BY.profile.test(name)),
    other: weigh(() => true),
  };
}
