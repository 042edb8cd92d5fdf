import type { Endpoints } from '@octokit/types';

type Subset<T> = T extends (infer Item)[] ? Subset<Item>[] : T extends object ? { [K in keyof T]?: Subset<T[K]> } : T;

/** Some of the fields that GitHub's API description gives to a route's answer, so that none can be invented. */
export type Shape<Name extends keyof Endpoints> = Subset<Endpoints[Name]['response']['data']>;

/** Links for people are never followed, so they can look like the real ones. */
export const WEB = 'https://github.com';

/** GitHub's times have no fractions of a second. */
export function timeView(time: Date): string {
  return `${time.toISOString().slice(0, 19)}Z`;
}
