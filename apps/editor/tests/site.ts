import { Designer, openEditorSite } from '@pocket-arcade/tooling/browser/editor';
import { afterAll, beforeAll } from 'vitest';

type Settings = Parameters<typeof Designer.visit>[1];

/** Builds and serves the editor for the tests of a file, and gives a way to visit it. */
export function serveEditor(): (settings?: Settings) => Promise<Designer> {
  let site: Awaited<ReturnType<typeof openEditorSite>>;
  beforeAll(async () => {
    site = await openEditorSite();
  });
  afterAll(() => site[Symbol.asyncDispose]());
  return (settings) => Designer.visit(site, settings);
}

export async function levelOf(designer: Designer): Promise<unknown> {
  return JSON.parse(await designer.exported());
}
