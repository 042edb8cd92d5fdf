import * as z from 'zod';
import { download, type Download, type Fetcher, remoteRanges } from '../download/remote-file.js';
import type { ReadingBudget } from '../incident/budget.js';
import { detectFormat } from '../incident/format.js';
import { streamRange } from '../incident/ranges.js';
import { gapAt, type RunFile } from '../incident/source.js';
import type { Artifact } from '../incident/uploads.js';
import type { ArtifactGateway } from '../triage/artifacts.js';
import { statusOf } from '../triage/errors.js';
import { UnreadableLog } from '../triage/runs/gateway.js';
import { type Api, call } from './api.js';

const EXPIRED = 'the artifact has expired';
/** Any other refusal means that this server or token has no artifacts to give, which is nothing to tell a reader. */
const PASSING_TROUBLE = [429, 500, 502, 503, 504];
/** Enough to tell an archive, and no more than the first request brings. */
const FIRST_BYTES = 1024;
/** The end of `kubelet.log`, but not of `e2e-1.35` */
const EXTENSION = /\.[a-z]+$/i;

const artifactSchema = z
  .object({ id: z.number(), name: z.string(), expired: z.boolean().nullish(), created_at: z.string().nullish() })
  .transform(({ id, name, expired, created_at }) => ({ id, name, expired: !!expired, createdAt: created_at ?? null }));
const artifactsSchema = z.object({ artifacts: z.array(artifactSchema) }).transform((page) => page.artifacts);

export function artifactGateway(api: Api): ArtifactGateway {
  return {
    async list(runId) {
      try {
        return await api.all(call('GET', `/actions/runs/${runId}/artifacts`, 'actions: read'), artifactsSchema);
      } catch (error) {
        if (!PASSING_TROUBLE.includes(statusOf(error) ?? 0)) return [];
        throw new UnreadableLog('GitHub failed to list them', { cause: error });
      }
    },

    files: (artifact) => ({
      async *list(budget) {
        yield await openArtifact(api, artifact, budget).catch((error: unknown) => gapAt(artifact.name, error));
      },
    }),
  };
}

/** An artifact is a zip, unless it was uploaded with `archive: false`: then it is the one file that it is named after. */
async function openArtifact(api: Api, { id, name, expired }: Artifact, budget: ReadingBudget): Promise<RunFile> {
  if (expired) throw new UnreadableLog(EXPIRED);
  const ranges = await remoteRanges(renewingFetcher(api, id, budget), budget);
  const format = detectFormat(await ranges.read(0, FIRST_BYTES), name);
  const access = { open: () => streamRange(ranges), ranges: () => Promise.resolve(ranges) };
  const isLooseFile = format !== 'text' || EXTENSION.test(name);
  return { path: name, size: ranges.size, remote: true, ...access, format: isLooseFile ? format : 'zip' };
}

/** A link lasts a minute, so one that is refused is asked for anew. Readers that meet this together share the new one. */
function renewingFetcher(api: Api, id: number, budget: ReadingBudget): Fetcher {
  let link: Promise<string> | undefined;
  return async function get(headers): Promise<Download> {
    const isFresh = link === undefined;
    const used = (link ??= linkTo(api, id));
    const answer = await download(await used, headers, budget);
    if (answer.status < 300) return answer;
    answer.cancel();
    if (link === used) link = undefined;
    if (!isFresh) return get(headers);
    throw new UnreadableLog(answer.status === 416 ? 'it is empty' : `its download was answered with ${answer.status}`);
  };
}

/** The redirect is not followed here, so the token cannot reach the host that it names. */
async function linkTo(api: Api, id: number): Promise<string> {
  try {
    const request = { redirect: 'manual', parseSuccessResponseBody: false, signal: AbortSignal.timeout(60_000) };
    const { headers, url } = await api.send(call('GET', `/actions/artifacts/${id}/zip`, 'actions: read', { request }));
    if (!headers.location) throw new UnreadableLog('GitHub gave no link to it');
    return new URL(headers.location, url).href;
  } catch (error) {
    const status = statusOf(error);
    if (status === null) throw error;
    if (status === 410 || status === 404) throw new UnreadableLog(status === 410 ? EXPIRED : 'the artifact is gone');
    throw new UnreadableLog(`GitHub answered ${status} when asked for it`, { cause: error });
  }
}
