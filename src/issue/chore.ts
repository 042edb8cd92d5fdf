import type { Chore } from '../report/vocabulary.js';
import { type Account, linesIn } from './account.js';
import { describesFailure, isBugForm } from './kind.js';
import { joinLines } from './line.js';
import { isClusterDown } from './trouble.js';

/** `/kind documentation`, or the label that it leaves. */
const DOCS_LABEL = /^(?:\/?(?:kind|area)[ /])?(?:documentation|docs)\s*$/im;
/** `docs: ...`, `[Documentation] ...`, `Docs fix: ...` or `docs/index.md ...` */
const DOCS_TAG = /^\W{0,2}(?:docs?|documentation|website|readme)(?: \w{1,12}(?=[\]:]| -))?\s?[\]):/(-]/i;
/** "Explain ...", "Typo in ...", "broken link", "the link is dead" */
const SLIP =
  /^(?:explain|clarify)\b|\b(?:typos?|mis-?spel\w{1,5}|spelling|grammar)\b|\b(?:broken|dead|bad|wrong|non-?exist\w{3})\b.{0,30}\blinks?\b|\blinks?\b.{0,60}\b(?:broken|dead|404)/i;
const PAGE =
  /\b(?:docs?|documentation|readme|guide|tutorial|instructions|examples?|release notes|web ?site|help text|page)\b|\.md\b/i;
/** What is said of a page: "is outdated", "does not mention", "update the ..." */
const FAULT_OF_A_PAGE =
  /\b(?:out-?dated|out of date|obsolete|stale|wrong|incorrect|inaccurate|(?:un)?clear|confusing|misleading|missing|incomplete|lacks?|404|not there|points? to|mentions?|refers?|references?|says?|explain|describes?|lists?|shows?|recommends?|uses)\b|^(?:update|fix|improve|clarify|correct|add)\b/i;
/** "The procedure should be documented", "we could say so in the readme" */
const WANTS_A_PAGE =
  /\b(?:should|ought to|needs? to) be (?:better )?documented\b|\bplease document\b|\b(?:could|can|should) (?:\w{1,10} ){1,3}in the (?:docs|documentation|readme)\b/i;
/** "docs/security.md says", as the subject of the report */
const QUOTES_A_PAGE =
  /^\W?(?:\S{1,200}\.md|https:\/\/kops\.sigs\.k8s\.io\/\S{0,200})\W? (?:says|has|lists|shows|mentions)\b/;
/** "Fails when following the guide" is a failure, whatever the guide says. */
const FOLLOWED = /\b(?:follow\w{0,3}|according to|as per|as (?:described )?in)\b/i;

/** "Release 1.36.1 tracking", "[Umbrella] ...", "1.30 release checklist" */
const CHECKLIST_TITLE =
  /\b(?:tracking issue|umbrella|check-?list|roadmap|release (?:plan|tracker))\b|^\W?(?:tracking|epic|todo|meta)\b\W|\btracking$/i;
/** `- [ ] cherry-pick the fix`, but not a form's `- [x] I have searched the issues` */
const TASK = /^\s{0,8}[-*+] \[[ x]\] (?!I\b|I'|Yes\b)/i;
const MIN_TASKS = 2;

/** `/kind cleanup` or `/kind flake` */
const UPKEEP_LABEL = /^\/?kind[ /](?:cleanup|flake|failing-test|deprecation)\s*$/im;
/** "CVE-2024-45337 in ...", "Bump containerd to 2.1", "Refactor the mock", "TestMinimal is flaky", "e2e jobs fail" */
const UPKEEP_TITLE =
  /\bCVE-\d|\b(?:[Ee]2[Ee]|[Pp]resubmit|[Pp]eriodic|[Pp]row) (?:(?:test|job)s?|broken|fail\w{0,4})\b|\b[Vv]ulnerabilit|^\W{0,2}(?:[Bb]ump|[Rr]efactor|[Cc]lean ?up|[Cc]hore|[Dd]eprecat\w{1,3}|(?:[Uu]nit|[Ii]ntegration) tests? for)\b|\b(?:Test[A-Z]\w{1,80}|[Tt]ests?)\b.{0,40}\bflak|\b[Ff]laky (?:\w{1,12} )?[Tt]est/;

/** "Update Calico to 3.28", but not "Upgrade cluster to 1.30 hangs" */
const BUMP_TITLE = /^up(?:date|grade) (?!cluster|kops|kubernetes|k8s|from)[\w./-]{2,40} to v?\d[\w.-]{0,20}$/i;

/** Work on the project that no version, log or manifest would help with. */
export function identifyChore(account: Account, labels: readonly string[], showsError: boolean): Chore | undefined {
  const title = joinLines(linesIn(account, 'title'));
  const prose = account.lines.filter(({ post, pasted }) => post === 0 && !pasted);
  const commands = prose.filter(({ text }) => text.startsWith('/')).map(({ text }) => text);
  const declared = [...labels, ...commands].join('\n');
  if (DOCS_TAG.test(title) || DOCS_LABEL.test(declared)) return 'docs';
  if (UPKEEP_LABEL.test(declared) || UPKEEP_TITLE.test(title) || BUMP_TITLE.test(title)) return 'upkeep';
  if (showsError) return undefined;
  if (CHECKLIST_TITLE.test(title)) return 'checklist';
  if (isClusterDown(account)) return undefined;
  if (SLIP.test(title) || (PAGE.test(title) && FAULT_OF_A_PAGE.test(title) && !FOLLOWED.test(title))) return 'docs';
  if (!isBugForm(account) && prose.some(({ text }) => WANTS_A_PAGE.test(text))) return 'docs';
  if (!describesFailure(account, 'bug') && prose.some(({ text }) => QUOTES_A_PAGE.test(text))) return 'docs';
  const tasks = prose.filter(({ text }) => TASK.test(text)).length;
  return tasks >= MIN_TASKS && tasks * 3 >= prose.length && !account.usesKopsTemplate ? 'checklist' : undefined;
}
