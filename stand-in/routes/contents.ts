import { posix } from 'node:path';
import { found, ok, Refusal } from '../server/reply.js';
import { repositoryRoute } from '../server/route.js';
import { historyOf } from '../state/history.js';
import { shaOf } from '../state/repository.js';

const MAX_INLINE_BYTES = 1024 * 1024;
const MAX_DIRECTORY_ENTRIES = 1000;

function entryView(path: string, content: Buffer | undefined) {
  const type = content ? 'file' : 'dir';
  return { type, path, name: posix.basename(path), size: content?.length ?? 0, sha: shaOf(content ?? path) };
}

function fileView(path: string, content: Buffer) {
  const inline = content.length <= MAX_INLINE_BYTES;
  const encoded = inline ? content.toString('base64').replace(/.{60}/g, '$&\n') : '';
  return { ...entryView(path, content), encoding: inline ? 'base64' : 'none', content: encoded };
}

function childrenOf(directory: string, paths: Iterable<string>): string[] {
  const prefix = directory === '' ? '' : `${directory}/`;
  const depth = prefix.split('/').length;
  const below = [...paths].filter((path) => path.startsWith(prefix));
  return [...new Set(below.map((path) => path.split('/', depth).join('/')))].sort().slice(0, MAX_DIRECTORY_ENTRIES);
}

export const contentRoutes = [
  repositoryRoute('GET /contents/{path*}', 'contents:read', ({ repository, params, query, headers }) => {
    const ref = query.get('ref') ?? repository.defaultBranch;
    const tree = historyOf(repository).resolve(ref)?.files;
    const files =
      repository.files.get(ref.replace('refs/heads/', '')) ??
      (tree && new Map(Object.entries(tree).map(([path, text]) => [path, Buffer.from(text)])));
    if (!files) throw new Refusal(404, `No commit found for the ref ${ref}`);
    const path = params.path ?? '';
    const content = files.get(path);
    if (content && headers.accept?.includes('raw')) {
      return { status: 200, body: content, headers: { 'content-type': 'application/vnd.github.raw; charset=utf-8' } };
    }
    if (content) return ok(fileView(path, content));
    const children = childrenOf(path, files.keys());
    found(children[0]);
    return ok(children.map((child) => entryView(child, files.get(child))));
  }),
];
