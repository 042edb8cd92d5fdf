import { canSee } from '../server/caller.js';
import { page } from '../server/paging.js';
import { invalid } from '../server/reply.js';
import { route } from '../server/route.js';
import type { Issue } from '../state/issue.js';
import type { Repository } from '../state/repository.js';
import { issueView } from '../views/issue.js';

/** `repo:example/clusters`, `label:"a b"`, `"a phrase"` or `word`. */
const TERM = /(?:(repo|is|type|state|label|author|in):)?(?:"([^"]*)"|(\S+))/g;
const NOT_A_WORD = /[^\p{L}\p{N}]+/gu;
const MAX_QUERY_LENGTH = 256;
const MAX_RESULTS = 1000;

interface Term {
  qualifier: string | undefined;
  value: string;
}

/** So that a benchmark with thousands of issues measures the App, and not this search. */
const knownWords = new Map<string, string>();

/** GitHub's index ignores case and punctuation, so a hit need not hold the phrase as it was typed. */
function wordsOf(text: string): string {
  const words = knownWords.get(text) ?? ` ${text.toLowerCase().replace(NOT_A_WORD, ' ').trim()} `;
  knownWords.set(text, words);
  return words;
}

function textsOf(issue: Issue, terms: Term[]): string[] {
  const places = terms.find(({ qualifier }) => qualifier === 'in')?.value ?? 'title,body,comments';
  return [
    ...(places.includes('title') ? [issue.title] : []),
    ...(places.includes('body') ? [issue.body ?? ''] : []),
    ...(places.includes('comments') ? issue.comments.map(({ body }) => body) : []),
  ];
}

function satisfies(issue: Issue, { qualifier, value }: Term, terms: Term[]): boolean {
  if (qualifier === undefined) return textsOf(issue, terms).some((text) => wordsOf(text).includes(wordsOf(value)));
  if (qualifier === 'label') return issue.findLabel(value) !== undefined;
  if (qualifier === 'author') return issue.author.login === value;
  if (qualifier === 'repo' || qualifier === 'in') return true;
  return value === issue.state || value === (issue.pull ? 'pr' : 'issue');
}

function isNamed({ fullName }: Repository, terms: Term[]): boolean {
  const names = terms.filter(({ qualifier }) => qualifier === 'repo');
  return names.length === 0 || names.some(({ value }) => value.toLowerCase() === fullName.toLowerCase());
}

export const searchRoutes = [
  route('GET /search/issues', (call) => {
    const matches = [...(call.query.get('q') ?? '').matchAll(TERM)];
    const terms = matches.map(([, qualifier, phrase, word]) => ({ qualifier, value: phrase ?? word ?? '' }));
    const words = terms.filter(({ qualifier }) => qualifier === undefined).map(({ value }) => value);
    if (words.join(' ').length > MAX_QUERY_LENGTH) throw invalid('q', 'The search is longer than 256 characters.');
    if (!terms.some(({ qualifier, value }) => qualifier !== undefined && (value === 'issue' || value === 'pr'))) {
      throw invalid('q', "Query must include 'is:issue' or 'is:pull-request'");
    }
    const hits = call.world.repositories
      .filter((repository) => canSee(call.caller, repository) && isNamed(repository, terms))
      .flatMap((repository) => repository.issues.map((issue) => ({ repository, issue })))
      .filter(({ issue }) => terms.every((term) => satisfies(issue, term, terms)));
    if (call.query.get('order') !== 'asc') hits.reverse();
    const reply = page(call, hits.slice(0, MAX_RESULTS), (hit) => issueView(hit.repository, hit.issue), 'items');
    return { ...reply, body: Object.assign({ incomplete_results: false }, reply.body) };
  }),
];
