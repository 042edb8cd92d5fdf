import type { Octokit } from '@octokit/core';
import * as z from 'zod';
import { messageOf } from '../report/input-error.js';
import { MissingPermissionError, statusOf, type FailedResponse } from '../triage/errors.js';
import type { Repository } from '../triage/services.js';

export interface Call {
  /** Such as `GET /repos/{owner}/{repo}/labels`. The owner and the repository are filled in. */
  route: string;
  parameters?: Record<string, unknown>;
  /** What the token needs, as a workflow spells it: `issues: write`. */
  permission: string;
}

/** A call to a path below the repository's own, such as `/labels`. */
export function call(method: string, path: string, permission: string, parameters?: Call['parameters']): Call {
  return { route: `${method} /repos/{owner}/{repo}${path}`, parameters, permission };
}

type Response = Awaited<ReturnType<Octokit['request']>>;

const TIMEOUT_MS = 60_000;

/** The address in `<https://api.github.com/repositories/1/issues?page=2>; rel="next"`. */
const NEXT_PAGE = /<([^<>]+)>; *rel="next"/;

/** GitHub also answers 403 when a rate limit is met, and when an issue is locked or a repository archived. */
const REFUSED_FOR_PERMISSION = /^forbidden|not accessible by|permission|must have \w+ (?:access|rights)/i;

/** `GET /repos/{owner}/{repo}/actions/jobs/4711/logs` */
const REDIRECTS_TO_DOWNLOAD = /\/(?:logs|zip)$/;

/** GitHub Enterprise Server has GraphQL at `/api/graphql`, beside `/api/v3`. */
const ENTERPRISE_REST = /\/v3\/?$/;

const failure = z.object({
  response: z.object({ headers: z.record(z.string(), z.union([z.string(), z.number()]).optional()) }),
});

/** The API of one repository. Every answer is checked, because Octokit gives `""` for a body that was cut short. */
export class Api {
  /** What the latest answer said of the hourly rate limit. Null until one has. */
  quota: { remaining: number; limit: number } | null = null;

  constructor(
    private readonly octokit: Pick<Octokit, 'request'>,
    readonly repository: Repository,
    private readonly spend?: (calls: number) => void,
  ) {}

  /** The raw response. A `request` among the parameters replaces the time limit, as a download needs. */
  async send({ route, parameters, permission }: Call): Promise<Response> {
    this.spend?.(REDIRECTS_TO_DOWNLOAD.test(route) ? 2 : 1);
    try {
      const request = { signal: AbortSignal.timeout(TIMEOUT_MS) };
      const repository = route.includes('{owner}') ? this.repository : {};
      const response = await this.octokit.request(route, { ...repository, request, ...parameters });
      const { 'x-ratelimit-remaining': remaining, 'x-ratelimit-limit': limit = 0 } = response.headers;
      if (remaining !== undefined) this.quota = { remaining: Number(remaining), limit: Number(limit) };
      return response;
    } catch (error) {
      if (statusOf(error) !== 403 || !REFUSED_FOR_PERMISSION.test(messageOf(error))) throw error;
      throw new MissingPermissionError(permission, responseOf(error));
    }
  }

  async read<Data>(asked: Call, schema: z.ZodType<Data>): Promise<Data> {
    return checked(asked, await this.send(asked), schema);
  }

  /** A GraphQL query, which gets `$owner` and `$repo` too. Its failures come with status 200, as data that is missing. */
  async query<Data>(query: string, variables: Record<string, unknown>, schema: z.ZodType<Data>): Promise<Data> {
    const baseUrl = this.octokit.request.endpoint.DEFAULTS.baseUrl.replace(ENTERPRISE_REST, '');
    const parameters = { baseUrl, query, variables: { ...this.repository, ...variables } };
    const asked = { route: 'POST /graphql', parameters, permission: 'pull-requests: read' };
    return (await this.read(asked, z.object({ data: schema }))).data;
  }

  /** Page after page, for as long as the caller goes on. `schema` turns one page into its items. */
  async *items<Item>(asked: Call, schema: z.ZodType<Item[]>): AsyncGenerator<Item> {
    for await (const page of this.pages(asked, schema)) yield* page;
  }

  /** No further page is fetched once there are `enough` items. */
  async all<Item>(asked: Call, schema: z.ZodType<Item[]>, enough = Infinity): Promise<Item[]> {
    const items: Item[] = [];
    for await (const page of this.pages(asked, schema)) if (items.push(...page) >= enough) break;
    return items;
  }

  private async *pages<Item>(asked: Call, schema: z.ZodType<Item[]>): AsyncGenerator<Item[]> {
    let query: Record<string, string> | null = {};
    while (query) {
      const response = await this.send({ ...asked, parameters: { per_page: 100, ...asked.parameters, ...query } });
      yield checked(asked, response, schema);
      query = nextPageQuery(response);
    }
  }
}

/** With no headers where the call got no answer. */
export function responseOf(error: unknown): FailedResponse {
  return failure.safeParse(error).data?.response ?? { headers: {} };
}

/** Null in place of a failure with one of these statuses. */
export async function nullOn<Data>(statuses: readonly number[], answer: Promise<Data>): Promise<Data | null> {
  try {
    return await answer;
  } catch (error) {
    if (statuses.includes(statusOf(error) ?? 0)) return null;
    throw error;
  }
}

/** For an extra: null where the server lacks it or the token may not see it. Trouble that will pass is still thrown. */
export async function nullIfWithheld<Data>(answer: Promise<Data>): Promise<Data | null> {
  try {
    return await nullOn([401, 404, 501], answer);
  } catch (error) {
    if (error instanceof MissingPermissionError) return null;
    throw error;
  }
}

function checked<Data>({ route }: Call, response: Response, schema: z.ZodType<Data>): Data {
  const result = schema.safeParse(response.data);
  if (result.success) return result.data;
  throw new Error(`GitHub's answer to ${route} was cut short or malformed.`, { cause: result.error });
}

/** Only the query is taken from the link, so that the token goes to no address that a response names. */
function nextPageQuery({ headers, url }: Response): Record<string, string> | null {
  const next = NEXT_PAGE.exec(headers.link ?? '')?.[1];
  return next ? Object.fromEntries(new URL(next, url).searchParams) : null;
}
