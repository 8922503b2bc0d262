// Copies the element into a site's folder. A list of what was copied lets a later release replace just that.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, rmSync, rmdirSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { titles } from '@pocket-arcade/core/titles';
import { within } from '@pocket-arcade/levels';
import { globSync } from 'tinyglobby';
import { STANDARD_STREAM, isFolder, tell } from './disk.ts';
import { writeFiles, type Output, type Permission } from './write.ts';

const LIST = 'pocket-arcade-files.json';
const FORMAT = 'pocket-arcade/files';
const VERSION = 1;

/** A path that stays inside the folder. */
const INSIDE = /^[\w-]+(\/[\w-]+)*(\.\w+)+$/;
/** The folders whose content common tools publish at the root of a site. */
const PUBLISHED = /^(.*\/)?(public|static|_site|dist|www|htdocs)(\/|$)/;

/** A digest for each path. */
type Files = Record<string, string>;

/** All the files are text, and git may have changed their line ends. */
function digestOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes.toString().replaceAll('\r\n', '\n')).digest('hex').slice(0, 16);
}

/** Null if there is no list of ours. */
function readList(path: string): Files | null {
  let list: { format?: unknown; version?: unknown; files?: unknown };
  try {
    list = Object(JSON.parse(readFileSync(path, 'utf8'))) as object;
  } catch {
    return null;
  }
  if (list.format !== FORMAT) return null;
  if (Number(list.version) > VERSION)
    throw new Error(`It is of version ${String(list.version)}, and this release reads up to ${VERSION}.`);
  return Object.fromEntries(
    Object.entries(Object(list.files) as Files).filter(([name]) => INSIDE.test(name)),
  );
}

function removeStale(folder: string, stale: [name: string, digest: string][]): void {
  for (const [name, digest] of stale) {
    const path = join(folder, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    if (digestOf(readFileSync(path)) !== digest) {
      tell(path, ['It is no longer needed, but has been changed, so it stays.']);
      continue;
    }
    rmSync(path);
    if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
  }
}

/** Where the folder most likely is in the published site. */
function addressOf(folder: string): string {
  const steps = relative('.', folder).replaceAll(sep, '/').replace(PUBLISHED, '').split('/');
  const inside = steps.includes('..') ? steps.slice(-1) : steps;
  return inside.map((step) => (step === '' || step === '..' ? '' : `/${encodeURIComponent(step)}`)).join('');
}

/** Copies all that is in `source` to `folder`, and gives the words that say what to do next. */
export async function embed(source: string, folder: string, permission: Permission): Promise<string> {
  if (folder === '') throw new Error('The name of the folder is empty. Use . for this one.');
  if (folder === STANDARD_STREAM || (existsSync(folder) && !isFolder(folder)))
    throw new Error(`${folder}: This is not a folder.`);
  const listPath = join(folder, LIST);
  const before = within(`${listPath}: Nothing was written`, () => readList(listPath));
  const files: Files = {};
  const outputs = globSync('**', { cwd: source })
    .toSorted()
    .map((name): Output => {
      const content = readFileSync(join(source, name));
      files[name] = digestOf(content);
      const lossOf = (old: Buffer): string | null => {
        if ([before?.[name], files[name]].includes(digestOf(old))) return null;
        return before?.[name] ? 'It has been changed since it was copied.' : 'It is not one of ours.';
      };
      return { path: join(folder, name), content, lossOf };
    });
  const list: Output = {
    path: listPath,
    content: `${JSON.stringify({ format: FORMAT, version: VERSION, files }, null, 2)}\n`,
    lossOf: () => (before ? null : 'It is not one of ours.'),
  };
  await writeFiles([...outputs, list], { ...permission, makesFolders: true });
  removeStale(
    folder,
    Object.entries(before ?? {}).filter(([name]) => !(name in files)),
  );

  const address = addressOf(folder);
  const slugs = titles.map((title) => title.slug);
  const [slug] = slugs;
  return `The files are in ${resolve(folder)}. If your site serves that as ${address}/, paste this into a page:

  <script type="module" src="${address}/pocket-arcade.js"></script>
  <pocket-arcade game="${slug}"></pocket-arcade>

Where only an address is taken, give your site's with ${address}/index.html?game=${slug}
The games are ${slugs.join(', ')}.`;
}
