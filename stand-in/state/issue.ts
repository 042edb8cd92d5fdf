import { actorOf, type Actor, type ActorLike } from './actor.js';
import { nextId } from './ids.js';

export interface Comment {
  id: number;
  author: Actor;
  body: string;
  createdAt: Date;
  updatedAt: Date;
  /** Assign to it to react. */
  thumbs?: { up: number; down: number };
}

export interface IssueEvent {
  id: number;
  event: 'labeled' | 'unlabeled' | 'closed' | 'reopened';
  actor: Actor;
  label?: string;
  stateReason?: StateReason;
  /** The pull request, or the id of the commit, that closed the issue. */
  closer?: Issue | string;
  createdAt: Date;
}

export type StateReason = 'completed' | 'not_planned' | 'duplicate' | 'reopened';

/** What makes an issue a pull request. Assign to `headSha` to push. */
export interface PullHead {
  /** `owner/name`; another than the repository's own for a fork. */
  headRepository: string;
  headBranch: string;
  headSha: string;
  baseBranch: string;
  baseSha?: string;
  /** The paths that it changes. */
  files?: string[];
}

export interface IssueSeed {
  title?: string;
  body?: string | null;
  author?: ActorLike;
  /** Added by the author. */
  labels?: string[];
  locked?: boolean;
  createdAt?: Date;
}

/** An issue or a pull request. Its methods act as a person would, and leave no trace in `github.requests`. */
export class Issue {
  readonly id = nextId();
  readonly author: Actor;
  readonly createdAt: Date;
  readonly events: IssueEvent[] = [];
  title: string;
  body: string | null;
  locked: boolean;
  updatedAt: Date;
  state: 'open' | 'closed' = 'open';
  stateReason: StateReason | null = null;
  labels: string[] = [];
  comments: Comment[] = [];
  pull: PullHead | null = null;
  mergeCommit: string | null = null;
  /** The pull requests that say they fix this issue, merged or not. */
  linkedPulls: Issue[] = [];

  constructor(
    readonly number: number,
    seed: IssueSeed,
  ) {
    this.title = seed.title ?? `Issue ${number}`;
    this.body = seed.body ?? null;
    this.author = actorOf(seed.author ?? 'reporter');
    this.locked = seed.locked ?? false;
    for (const label of seed.labels ?? []) this.label(label, this.author);
    this.createdAt = this.updatedAt = seed.createdAt ?? new Date();
  }

  get botComments(): Comment[] {
    return this.comments.filter(({ author }) => author.type === 'Bot');
  }

  edit(change: { title?: string; body?: string | null }): void {
    this.title = change.title ?? this.title;
    if (change.body !== undefined) this.body = change.body;
    this.updatedAt = new Date();
  }

  comment(author: ActorLike, body: string, createdAt = new Date()): Comment {
    const comment = { id: nextId(), author: actorOf(author), body, createdAt, updatedAt: createdAt };
    this.comments.push(comment);
    this.updatedAt = createdAt;
    return comment;
  }

  editComment(comment: Comment, body: string): void {
    comment.body = body;
    comment.updatedAt = this.updatedAt = new Date();
  }

  deleteComment(comment: Comment): void {
    this.comments = this.comments.filter((other) => other !== comment);
    this.updatedAt = new Date();
  }

  /** The label as the issue spells it: GitHub ignores case in label names. */
  findLabel(name: string): string | undefined {
    return this.labels.find((label) => label.toLowerCase() === name.toLowerCase());
  }

  label(name: string, by: ActorLike): void {
    if (this.findLabel(name) !== undefined) return;
    this.labels.push(name);
    this.record('labeled', by, { label: name });
  }

  unlabel(name: string, by: ActorLike): void {
    const label = this.findLabel(name);
    if (label === undefined) return;
    this.labels = this.labels.filter((other) => other !== label);
    this.record('unlabeled', by, { label });
  }

  close(by: ActorLike, reason: StateReason = 'completed', closer?: IssueEvent['closer']): void {
    this.stateReason = reason;
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.record('closed', by, { stateReason: reason, closer });
  }

  /** Merges a pull request as this commit, which closes the issues that it fixes. */
  merge(commit: string, { fixes = [] }: { fixes?: Issue[] } = {}): void {
    this.mergeCommit = commit;
    this.close('maintainer');
    for (const issue of fixes) issue.close('maintainer', 'completed', this);
  }

  reopen(by: ActorLike): void {
    if (this.state === 'open') return;
    this.state = 'open';
    this.stateReason = 'reopened';
    this.record('reopened', by, {});
  }

  private record(
    event: IssueEvent['event'],
    by: ActorLike,
    detail: Pick<IssueEvent, 'label' | 'stateReason' | 'closer'>,
  ): void {
    this.updatedAt = new Date();
    this.events.push({ id: nextId(), event, actor: actorOf(by), createdAt: this.updatedAt, ...detail });
  }
}
