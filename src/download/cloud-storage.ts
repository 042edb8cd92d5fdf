import * as z from 'zod';
import type { ReadingBudget } from '../incident/budget.js';
import { readText } from '../text/read-file.js';
import { jsonOrNull } from '../text/typed-data.js';
import { UnreadableLog } from '../triage/runs/gateway.js';
import { download, type Download } from './remote-file.js';

const PUBLIC_ORIGIN = 'https://storage.googleapis.com';
/** The end of `http://localhost:4443/storage/v1/`, as Google's Node client wants the variable */
const API_PATH = /(?:\/storage\/v1)?\/*$/;

const pageSchema = z.object({
  items: z.array(z.object({ name: z.string(), size: z.coerce.number().optional() })).default([]),
  prefixes: z.array(z.string()).default([]),
  nextPageToken: z.string().nullish(),
});

export type Page = z.infer<typeof pageSchema>;

/** Is called before each request, and may throw to prevent it. */
export type Spend = (calls: number) => void;

class MissingObject extends UnreadableLog {}

/** One public bucket, through Cloud Storage's JSON API. */
export class Bucket {
  private readonly objects: string;

  constructor(
    name: string,
    private readonly spend?: Spend,
    private readonly budget?: ReadingBudget,
  ) {
    const host = process.env.STORAGE_EMULATOR_HOST?.trim().replace(API_PATH, '') || PUBLIC_ORIGIN;
    this.objects = `${host.includes('://') ? host : `http://${host}`}/storage/v1/b/${encodeURIComponent(name)}/o`;
  }

  /** With a delimiter of `/`, a page has the folders directly below the prefix instead of what is in them. */
  async *pages(query: { prefix: string; delimiter?: '/' }): AsyncGenerator<Page> {
    let next: { pageToken?: string } | null = {};
    while (next) {
      const url: string = `${this.objects}?${new URLSearchParams({ ...query, ...next }).toString()}`;
      const page = pageSchema.safeParse(
        jsonOrNull(await readText((await this.request(url, {})).body, 'the listing')),
      ).data;
      if (!page) throw new UnreadableLog("Cloud Storage's listing was malformed");
      yield page;
      next = page.nextPageToken ? { pageToken: page.nextPageToken } : null;
    }
  }

  get(name: string, headers: Record<string, string> = {}): Promise<Download> {
    return this.request(`${this.objects}/${encodeURIComponent(name)}?alt=media`, headers);
  }

  async *stream(name: string): AsyncGenerator<Uint8Array> {
    yield* (await this.get(name)).body;
  }

  /** Null where there is no such object. */
  async text(name: string): Promise<string | null> {
    try {
      return await readText(this.stream(name), name);
    } catch (error) {
      if (error instanceof MissingObject) return null;
      throw error;
    }
  }

  /** Null where there is no such object, or it is not JSON. */
  async json(name: string): Promise<unknown> {
    return jsonOrNull((await this.text(name)) ?? '');
  }

  private async request(url: string, headers: Record<string, string>): Promise<Download> {
    this.spend?.(1);
    const answer = await download(url, headers, this.budget);
    if (answer.status < 300) return answer;
    answer.cancel();
    if (answer.status === 404) throw new MissingObject('it is missing from Cloud Storage');
    const isPrivate = answer.status === 401 || answer.status === 403;
    throw new UnreadableLog(isPrivate ? 'its bucket is not public' : `Cloud Storage answered ${answer.status}`);
  }
}
