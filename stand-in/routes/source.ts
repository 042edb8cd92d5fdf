import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { page } from '../server/paging.js';
import { found, ok, redirect, Refusal } from '../server/reply.js';
import { repositoryRoute } from '../server/route.js';
import { historyOf, type Commit } from '../state/history.js';

/** As `git archive` packs it: everything below one folder. */
export async function tarballOf(files: Record<string, string>, folder = 'project'): Promise<Buffer> {
  const archive = pack();
  archive.entry({ name: `${folder}/`, type: 'directory' });
  for (const [path, text] of Object.entries(files)) archive.entry({ name: `${folder}/${path}` }, text);
  archive.finalize();
  return gzipSync(await buffer(archive));
}

function descendsFrom(commit: Commit | null, ancestor: Commit): boolean {
  return commit !== null && (commit === ancestor || descendsFrom(commit.parent, ancestor));
}

function statusOf(base: Commit, head: Commit): string {
  if (base === head) return 'identical';
  if (descendsFrom(base, head)) return 'behind';
  return descendsFrom(head, base) ? 'ahead' : 'diverged';
}

export const sourceRoutes = [
  repositoryRoute('GET /tags', 'metadata:read', (call) =>
    page(call, [...historyOf(call.repository).tags].reverse(), ([name, { sha }]) => ({ name, commit: { sha } })),
  ),

  repositoryRoute('GET /git/matching-refs/heads/{start*}', 'contents:read', ({ repository, params }) => {
    const branches = [...historyOf(repository).branches].filter(([name]) => name.startsWith(params.start ?? ''));
    return ok(branches.map(([name, { sha }]) => ({ ref: `refs/heads/${name}`, object: { type: 'commit', sha } })));
  }),

  repositoryRoute('GET /commits/{ref}', 'contents:read', ({ repository, params: { ref = '' }, headers }) => {
    const commit = historyOf(repository).resolve(ref);
    if (!commit) throw new Refusal(422, `No commit found for SHA: ${ref}`);
    if (!headers.accept?.endsWith('.sha')) return ok({ sha: commit.sha });
    return { ...ok(Buffer.from(commit.sha)), headers: { 'content-type': 'application/vnd.github.sha; charset=utf-8' } };
  }),

  repositoryRoute('GET /compare/{basehead*}', 'contents:read', ({ repository, params: { basehead = '' } }) => {
    const [base, head] = basehead.split('...').map((ref) => historyOf(repository).resolve(ref));
    return ok({ status: statusOf(found(base), found(head)) });
  }),

  repositoryRoute('GET /tarball/{ref}', 'contents:read', async ({ repository, params: { ref = '' }, blobs }) => {
    const { sha, files, fault } = found(historyOf(repository).resolve(ref));
    const content = await tarballOf(files, `${repository.owner}-${repository.name}-${sha.slice(0, 7)}`);
    return redirect(blobs.linkTo({ content, fault }));
  }),
];
