import { page } from '../server/paging.js';
import { found, redirect, Refusal } from '../server/reply.js';
import { repositoryRoute } from '../server/route.js';
import type { Artifact, Run } from '../state/run.js';

function artifactsOf({ attempts }: Run): Artifact[] {
  return attempts.flatMap(({ jobs }) => jobs.flatMap(({ artifacts }) => artifacts));
}

function artifactView({ id, name, content, expired = false, createdAt }: Artifact): object {
  return { id, name, size_in_bytes: content.length, expired, created_at: createdAt ?? null };
}

export const artifactRoutes = [
  repositoryRoute('GET /actions/runs/{id}/artifacts', 'actions:read', (call) => {
    const run = found(call.repository.runs.find(({ id }) => id === Number(call.params.id)));
    return page(call, artifactsOf(run), artifactView, 'artifacts');
  }),

  repositoryRoute('GET /actions/artifacts/{id}/zip', 'actions:read', ({ repository, params, caller, blobs }) => {
    if (caller.kind === 'anonymous') throw new Refusal(401, 'Requires authentication');
    const artifact = found(repository.runs.flatMap(artifactsOf).find(({ id }) => id === Number(params.id)));
    if (artifact.expired) throw new Refusal(410, 'Artifact has expired');
    return redirect(blobs.linkToBlob(artifact));
  }),
];
