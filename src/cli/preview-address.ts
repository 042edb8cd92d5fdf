import { InputError } from '../report/input-error.js';
import type { Repository } from '../triage/services.js';

export interface Address {
  /** Null for a bare `owner/name`. */
  host: string | null;
  repository: Repository;
}

const NAME = String.raw`^/([\w-]+)/([\w.-]+?)`;
/** `/kubernetes/kops`, `/kubernetes/kops.git` or `/kubernetes/kops/issues` */
const REPOSITORY_PATH = new RegExp(String.raw`${NAME}(?:\.git|/issues)?/?$`);
/** `/kubernetes/kops/issues/123` */
const ISSUE_PATH = new RegExp(String.raw`${NAME}/issues/(\d+)/?$`);
/** `/kubernetes/kops/actions/runs/123`, perhaps with `/attempts/2` or `/job/456` */
const RUN_PATH = new RegExp(String.raw`${NAME}/actions/runs/(\d+)(?:/attempts/(\d+))?(?:/job/(\d+))?/?$`);

export function repositoryAddress(text: string): Address {
  return parse(text, REPOSITORY_PATH, 'a repository, such as kubernetes/kops').address;
}

export function issueAddress(text: string): Address & { number: number } {
  const { address, numbers } = parse(text, ISSUE_PATH, 'an issue, such as https://github.com/OWNER/REPO/issues/1');
  return { ...address, number: Number(numbers[0]) };
}

export function runAddress(text: string): Address & { runId: number; attempt?: number; jobId?: number } {
  const example = 'a workflow run, such as https://github.com/OWNER/REPO/actions/runs/1';
  const { address, numbers } = parse(text, RUN_PATH, example);
  return { ...address, runId: Number(numbers[0]), attempt: numbers[1], jobId: numbers[2] };
}

function parse(text: string, path: RegExp, what: string): { address: Address; numbers: (number | undefined)[] } {
  const url = URL.canParse(text) ? new URL(text) : null;
  const [, owner, repo, ...digits] = path.exec(url?.pathname ?? `/${text}`) ?? [];
  if (owner === undefined || repo === undefined) throw new InputError(`${text}: not the address of ${what}`);
  return {
    address: { host: url?.host ?? null, repository: { owner, repo } },
    numbers: digits.map((number: string | undefined) => (number === undefined ? undefined : Number(number))),
  };
}
