import { InputError } from '../report/input-error.js';
import { isObject, parseJson, unwrapped } from '../text/typed-data.js';
import { isBotLogin, type Thread, type ThreadComment } from './thread.js';

type JsonObject = Record<string, unknown>;

/** `{"title"`, `{}` or `[{`. A title such as `[OpenStack] No bastion` or `{{ .name }} is not replaced` is not JSON. */
const JSON_OPENING = /^(?:\{\s*(?:["}]|$)|\[\s*(?:\{|\]\s*$))/;

export function looksLikeJson(text: string): boolean {
  return JSON_OPENING.test(unwrapped(text).trim());
}

/** Reads the JSON of `gh issue view`, of the REST API or of a webhook. */
export function parseIssueJson(text: string, name: string): Thread {
  const root = onlyObject(parseJson(text, name), name);
  const issue = isObject(root.issue) ? root.issue : root;
  if (!('title' in issue) && !('body' in issue)) {
    throw new InputError(`${name} is JSON, but not an issue: it has neither "title" nor "body"`);
  }
  // In the REST API `comments` is a count, and a webhook holds at most the comment that it announces.
  const comments = [issue.comments, root.comments, [root.comment]].find(Array.isArray) ?? [];
  const { author, authorAssociation, body } = readPost(issue, name);
  return {
    title: textField(issue, 'title', name),
    author,
    authorAssociation,
    body,
    labels: readLabels(issue.labels),
    comments: comments.filter(isObject).map((comment) => readPost(comment, name)),
  };
}

function onlyObject(value: unknown, name: string): JsonObject {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  const [item] = items;
  if (items.length === 1 && isObject(item)) return item;
  throw new InputError(`${name} holds a list of ${items.length} items; an issue file holds one issue`);
}

function readPost(post: JsonObject, name: string): ThreadComment {
  const user = post.author ?? post.user;
  const author = stringOrNull(isObject(user) ? user.login : user);
  return {
    author,
    authorAssociation: stringOrNull(post.authorAssociation ?? post.author_association),
    isBot: isBotLogin(author) || (isObject(user) && (user.type === 'Bot' || user.is_bot === true)),
    body: textField(post, 'body', name),
  };
}

function textField(object: JsonObject, field: string, name: string): string {
  const value = object[field] ?? '';
  if (typeof value !== 'string') throw new InputError(`${name}: "${field}" must be text`);
  return value;
}

function readLabels(labels: unknown): string[] {
  if (!Array.isArray(labels)) return [];
  return labels.flatMap((label: unknown) => stringOrNull(isObject(label) ? label.name : label) ?? []);
}

function stringOrNull(value: unknown): string | null {
  return typeof value === 'string' && value.trim() !== '' ? value.trim() : null;
}
