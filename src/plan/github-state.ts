import type { ThreadComment } from '../issue/thread.js';

/** What is on GitHub now, as far as a plan depends on it. Times are ISO 8601 in UTC, so they sort as text. */

export interface Post extends ThreadComment {
  url: string;
  createdAt: string;
}

export interface Issue extends Post {
  number: number;
  title: string;
  state: 'open' | 'closed';
  /** `completed`, `not_planned`, `duplicate` or `reopened`. Issues closed before 2022 may have none. */
  stateReason: string | null;
  locked: boolean;
  isPullRequest: boolean;
  labels: string[];
}

export interface Comment extends Post {
  /** Ids grow, so of two comments made within one second the lower id is the older. */
  id: number;
}

export interface LabelEvent {
  label: string;
  added: boolean;
  actor: string | null;
  createdAt: string;
}

/** The comments of one issue or pull request. Both are addressed alike, but need different permissions. */
export interface Conversation {
  type: 'issue' | 'pull-request';
  number: number;
}

/** An App's or a workflow's. No person can register a login with brackets, unlike one such as `k8s-ci-robot`. */
export function isBotAccount(account: { login: string; type?: string } | null | undefined): boolean {
  return account?.type === 'Bot' || account?.login.endsWith('[bot]') === true;
}

/** GitHub tells neither logins nor labels apart by case. */
export function sameName(a: string | null, b: string | null): boolean {
  return a !== null && b !== null && a.toLowerCase() === b.toLowerCase();
}
