/** Plain data with no text of the issue, fit for a queue. */
export interface IssueRequest {
  number: number;
  /** For an issue that may be older than the installation: keep up what we began there, but begin nothing. */
  noFirstComment?: boolean;
  /** A person deleted our comment, which mutes. It is the one thing that cannot be read back from GitHub. */
  commentDeleted?: boolean;
  /** Give a Report even where the comment is current. It costs calls and changes no write. */
  alwaysReport?: boolean;
}

/** One request that does the work of two for the same issue. */
export function mergeIssueRequests(a: IssueRequest, b: IssueRequest): IssueRequest {
  return {
    number: a.number,
    noFirstComment: Boolean(a.noFirstComment && b.noFirstComment),
    commentDeleted: a.commentDeleted === true || b.commentDeleted === true,
    alwaysReport: a.alwaysReport === true || b.alwaysReport === true,
  };
}
