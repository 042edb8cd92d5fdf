import type { IncomingHttpHeaders } from 'node:http';
import type * as z from 'zod';
import type { Repository } from '../state/repository.js';
import type { World } from '../state/world.js';
import type { BlobHost } from './blob-host.js';
import { authorize, type Caller, type Need } from './caller.js';
import { found, invalid, type Reply } from './reply.js';

export interface Call {
  world: World;
  blobs: BlobHost;
  caller: Caller;
  /** The API's address as the caller spells it, with or without `/api/v3`. */
  base: string;
  path: string;
  params: Record<string, string>;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: unknown;
}

export type RepositoryCall = Call & { repository: Repository };

export interface Route {
  /** Such as `GET /repos/{owner}/{repo}/issues/{number}`. */
  name: string;
  pattern: RegExp;
  answer(call: Call): Reply | Promise<Reply>;
}

/** `{number}` takes one segment of the path, and `{path*}` any number of them. */
const PLACEHOLDER = /\{(\w+)(\*?)\}/g;

export function route(name: string, answer: Route['answer']): Route {
  const source = name.replace(PLACEHOLDER, (_, key: string, rest: string) => `(?<${key}>${rest ? '.*' : '[^/]+'})`);
  return { name, pattern: new RegExp(`^${source}$`), answer };
}

/** A route below `/repos/{owner}/{repo}`, such as `GET /labels`, for callers who have any of `needs`. */
export function repositoryRoute(
  name: string,
  needs: Need | Need[],
  answer: (call: RepositoryCall) => Reply | Promise<Reply>,
): Route {
  return route(name.replace(' ', ' /repos/{owner}/{repo}').replace(/\/$/, ''), (call) => {
    const fullName = `${call.params.owner ?? ''}/${call.params.repo ?? ''}`.toLowerCase();
    const repository = found(call.world.repositories.find((each) => each.fullName.toLowerCase() === fullName));
    authorize(call.caller, repository, ...[needs].flat());
    return answer({ ...call, repository });
  });
}

export function bodyOf<T>(call: Call, schema: z.ZodType<T>): T {
  const { data, error } = schema.safeParse(call.body);
  if (!error) return data;
  throw invalid(String(error.issues[0]?.path[0] ?? 'body'), error.issues[0]?.message ?? 'is invalid');
}
