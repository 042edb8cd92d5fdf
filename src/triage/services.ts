import type { Comment, Conversation, Issue, LabelEvent } from '../plan/github-state.js';
import type { Tracer } from '../source/tracer.js';
import type { ArtifactGateway } from './artifacts.js';
import type { Caches } from './caches.js';
import type { HistoryGateway } from './history/gateway.js';
import type { FixGateway } from './issues/fix.js';
import type { ProwGateway } from './prow-gateway.js';
import type { RunGateway } from './runs/gateway.js';
import type { FileGateway } from './settings.js';

export interface Repository {
  owner: string;
  repo: string;
}

/**
 * All that a use case may do in one repository. A call that fails rejects with GitHub's own error, `status` and
 * `response.headers` included, or with a MissingPermissionError. Nothing here retries: a triage can be run again whole.
 */
export interface Services {
  /** `owner/name` */
  repository: string;
  /** The login that writes are made under. */
  self(): Promise<string>;
  comments: CommentGateway;
  issues: IssueGateway;
  fixes: FixGateway;
  labels: LabelGateway;
  contents: ContentGateway;
  runs: RunGateway;
  artifacts: ArtifactGateway;
  prow: ProwGateway;
  history: HistoryGateway;
  linkedLogs: LinkedLogGateway;
  /** The tracer for a source repository; null where this process traces nothing. */
  tracerFor: ((sourceRepository: string) => Tracer) | null;
  caches: Caches;
  /** The path of the configuration on the default branch, where it is not the usual one. */
  configPath: string | null;
  /** Plan, but write nothing. */
  dryRun: boolean;
  /** The same services, but `runs`, `prow` and `history` call `spend` before each request. It may throw to prevent that. */
  metered(spend: (calls: number) => void): Services;
}

export interface CommentGateway {
  /** All pages, oldest first. */
  list(on: Conversation): Promise<Comment[]>;
  create(on: Conversation, body: string): Promise<Comment>;
  edit(on: Conversation, id: number, body: string): Promise<void>;
  /** Succeeds if the comment is gone already. */
  delete(on: Conversation, id: number): Promise<void>;
}

export interface IssueGateway {
  /** Null where it was deleted or moved to another repository. */
  get(number: number): Promise<Issue | null>;
  /** Open and closed, newest first, without pull requests. */
  latest(count: number): Promise<Issue[]>;
  /** The best matches for all these phrases in titles and bodies. GitHub's search ignores punctuation and word endings. */
  search(phrases: readonly string[]): Promise<Issue[]>;
  /** Null where GitHub does not say. */
  canWrite(login: string): Promise<boolean | null>;
}

export interface LabelGateway {
  /** The names of all labels of the repository. */
  list(): Promise<string[]>;
  /** Succeeds if the label exists already. */
  create(label: { name: string; color: string; description: string }): Promise<void>;
  /** Oldest first. */
  events(number: number): Promise<LabelEvent[]>;
  add(number: number, labels: string[]): Promise<void>;
  /** Succeeds if the label is gone already. */
  remove(number: number, label: string): Promise<void>;
}

export interface ContentGateway extends FileGateway {
  /** At a commit, where one is named. */
  read(path: string, ref?: string): ReturnType<FileGateway['read']>;
  /** The tags of the latest full releases of any repository, given as `owner/name`. */
  releaseTags(repository: string): Promise<string[]>;
}

export interface LinkedLogGateway {
  /** The links to logs in a text, without repeats. */
  linksIn(text: string): string[];
  /** Throws, at once or in mid-stream, an error whose message completes "because ...". */
  open(url: string): AsyncIterable<Uint8Array>;
}
