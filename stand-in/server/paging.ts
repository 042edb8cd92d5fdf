import type { Repository } from '../state/repository.js';
import type { Reply } from './reply.js';
import type { Call } from './route.js';

/** As in `/repos/kubernetes/kops`. GitHub's links name a repository by its id instead. */
const NAMED_REPOSITORY = /^\/repos\/[^/]+\/[^/]+/;

/** One page of `items`: a bare list, or `{ total_count, [key]: list }` where there is a `key`. */
export function page<T>(
  call: Call & { repository?: Repository },
  items: readonly T[],
  view: (item: T) => object,
  key?: string,
): Reply {
  const size = Math.min(Number(call.query.get('per_page')) || 30, 100);
  const number = Number(call.query.get('page')) || 1;
  const last = Math.max(1, Math.ceil(items.length / size));
  const list = items.slice((number - 1) * size, number * size).map(view);
  const targets = {
    ...(number > 1 && { prev: number - 1 }),
    ...(number < last && { next: number + 1, last }),
    ...(number > 1 && { first: 1 }),
  };
  const path = call.repository ? call.path.replace(NAMED_REPOSITORY, `/repositories/${call.repository.id}`) : call.path;
  const links = Object.entries(targets).map(([relation, target]) => {
    const query = new URLSearchParams(call.query);
    query.set('page', String(target));
    return `<${call.base}${path}?${query.toString()}>; rel="${relation}"`;
  });
  return {
    status: 200,
    body: key === undefined ? list : { total_count: items.length, [key]: list },
    headers: links.length > 0 ? { link: links.join(', ') } : {},
  };
}
