import { InputError } from '../report/input-error.js';
import { normalizeText } from '../text/normalize.js';
import { withoutQuoting } from '../text/typed-data.js';
import { looksLikeJson, parseIssueJson } from './json.js';
import { isBotLogin, type Thread } from './thread.js';

const MAX_FILE_CHARACTERS = 8_388_608;
/** GitHub itself stops at 2,500. */
const MAX_COMMENTS = 10_000;

/** `[octocat]` or `[renovate[bot]]`, alone on its line. */
const POST_HEADER = /^\[([a-z\d][\w-]{0,38}(?:\[bot\])?)\]\s*$/i;
const JSON_FILE = /\.json(?:\.gz)?$/i;
const FENCE = /^\s*(?:```|~~~)[^`]*$/;
const HEADING_MARK = /^#{1,6}\s+/;
/** Sections of systemd units and other INI files, which people paste with no fence. */
const INI_SECTIONS = new Set(['unit', 'service', 'install', 'timer', 'socket', 'default', 'global', 'plugins']);

/** Reads Markdown or text whose first line is the title, a saved thread, or an issue as JSON. */
export function parseIssueFile(text: string, name: string): Thread {
  if (text.length > MAX_FILE_CHARACTERS) throw pastLimit(name, MAX_FILE_CHARACTERS, 'characters');
  const content = withoutQuoting(normalizeText(text)).trim();
  if (content === '') throw new InputError(`${name} is empty; an issue file starts with the title`);
  const thread = looksLikeJson(content) || JSON_FILE.test(name) ? parseIssueJson(text, name) : parseText(content);
  if (thread.comments.length > MAX_COMMENTS) throw pastLimit(name, MAX_COMMENTS, 'comments');
  return thread;
}

function pastLimit(name: string, limit: number, unit: string): InputError {
  return new InputError(`${name} has more than ${limit.toLocaleString('en-US')} ${unit}, the limit for an issue file`);
}

function parseText(content: string): Thread {
  const lines = content.split('\n');
  const untitled = POST_HEADER.test(lines[0] ?? '') && lines.slice(1).some((line) => POST_HEADER.test(line));
  const title = untitled ? '' : (lines.shift() ?? '').replace(HEADING_MARK, '').trim();
  const [first, ...comments] = splitPosts(lines);
  return {
    title,
    author: first?.author ?? null,
    authorAssociation: null,
    body: first?.body ?? '',
    labels: [],
    comments: comments.map((post) => ({ ...post, authorAssociation: null, isBot: isBotLogin(post.author) })),
  };
}

function splitPosts(lines: string[]): { author: string | null; body: string }[] {
  const isSavedThread = POST_HEADER.test(lines.find((line) => line.trim() !== '') ?? '');
  if (!isSavedThread) return [{ author: null, body: readBody(lines) }];
  const headers = findHeaders(lines);
  // One post past the limit is enough to refuse the file.
  return headers.slice(0, MAX_COMMENTS + 2).map(({ author, index }, position) => ({
    author,
    body: readBody(lines.slice(index + 1, headers[position + 1]?.index)),
  }));
}

/** A `[word]` inside a fence is pasted configuration, unless the fence was left open or the word has posted before. */
function findHeaders(lines: string[]): { author: string; index: number }[] {
  const headers: { author: string; index: number }[] = [];
  const authors = new Set<string>();
  let fencesAhead = lines.filter((line) => FENCE.test(line)).length;
  let fenced = false;
  lines.forEach((line, index) => {
    if (FENCE.test(line)) {
      fencesAhead -= 1;
      fenced = !fenced && fencesAhead > 0;
    }
    const author = POST_HEADER.exec(line)?.[1];
    if (author === undefined || INI_SECTIONS.has(author.toLowerCase()) || (fenced && !authors.has(author))) return;
    headers.push({ author, index });
    authors.add(author);
    fenced = false;
  });
  return headers;
}

function readBody(lines: string[]): string {
  const start = lines.findIndex((line) => line.trim() !== '');
  return lines.slice(Math.max(start, 0)).join('\n').trimEnd();
}
