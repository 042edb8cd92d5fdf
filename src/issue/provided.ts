import type { Detail } from '../report/vocabulary.js';
import { type Account, linesIn } from './account.js';
import { hasAnswerTo, isMaterial, isNotApplicable } from './answers.js';
import { givesCommands, isCommand } from './commands.js';
import { joinLines, type Line } from './line.js';
import { isLogRecord, isYamlField } from './output.js';
import { tellsOfMessage } from './trouble.js';

/** Fields that, at the start of a line, hardly occur outside a kOps manifest. Indentation is often lost. */
const MANIFEST_FIELD =
  /^[\s`-]{0,40}"?(?:kind"?: "?(?:Cluster|InstanceGroup)\b|apiVersion"?: "?kops\b|(?:configBase|etcdClusters|nonMasqueradeCIDR|kubernetesApiAccess)"?:)/m;
const FLATTENED_MANIFEST = /\bkind: (?:Cluster|InstanceGroup) {1,8}metadata:/;
/** "The groups are defined here:", "my manifest: https://..." */
const ANNOUNCES_MANIFEST = /\b(?:manifests?|(?:cluster ?)?spec|yaml|definitions?|defined)\b[^.]{0,30}$/i;
/** A gist, a paste, an attached file or a Prow run. */
const LOG_LINK =
  /https?:\/\/(?:gist\.github|pastebin\.com|prow\.k8s\.io|\S{1,300}\.(?:log|txt)\b|github\.com\/\S{1,100}\/files\/\d)/;
const VERSION_OUTPUT = /\bversion\b|^\W{0,4}v?1\.\d/i;
/** "Nothing relevant", "not a CLI problem", "see above", under the question for logs */
const NOTHING_TO_ADD =
  /\b(?:nothing|none|n\/a|irrelevant|above|no (?:errors?|logs|output)|not (?:relevant|needed|an?)|(?:rather not|not going to) run)\b/i;
const INTRODUCTION_REACH = 80;

/** Which of the commands, the manifest and the logs the reporter has given, or has said do not apply. */
export function providedMaterial(account: Account): Detail[] {
  const text = joinLines(account.lines);
  const material: [Detail, boolean][] = [
    ['commands', givesCommands(account)],
    [
      'manifest',
      MANIFEST_FIELD.test(text) ||
        FLATTENED_MANIFEST.test(text) ||
        linksToManifest(account) ||
        hasAnswerTo(account, 'manifest'),
    ],
    [
      'logs',
      LOG_LINK.test(text) ||
        answersLogsQuestion(account) ||
        hasLogRecords(account) ||
        showsOutcome(account) ||
        repliesWithOutput(account),
    ],
  ];
  return material.filter(([, given]) => given).map(([detail]) => detail);
}

function linksToManifest({ lines }: Account): boolean {
  return lines.some(({ text }, position) => {
    const start = LOG_LINK.exec(text)?.index;
    if (start === undefined) return false;
    const introduction = text.slice(0, start).trim() || (lines[position - 1]?.text ?? '');
    return ANNOUNCES_MANIFEST.test(introduction.slice(-INTRODUCTION_REACH));
  });
}

/** A message that the reporter tells of was printed, whatever they say of logs. */
function answersLogsQuestion(account: Account): boolean {
  const answer = linesIn(account, 'logs');
  if (answer.some(isMaterial)) return true;
  const waives = answer.some((line) => isNotApplicable(line) || NOTHING_TO_ADD.test(line.text));
  return waives && !tellsOfMessage(account);
}

/** `kops version` logs its feature flags, which is not the log that was asked for. */
function hasLogRecords({ lines }: Account): boolean {
  return lines.some(({ text, section }) => section !== 'kops-version' && isLogRecord(text));
}

/** Output that was pasted as what happened, even if it holds no error. */
function showsOutcome(account: Account): boolean {
  return linesIn(account, 'happened').some((line) => line.pasted && !isOtherDetail(line));
}

/** A reply may bring any detail, so it counts only where it brings no other. */
function repliesWithOutput({ lines }: Account): boolean {
  const pasted = lines.filter((line) => line.post > 0 && line.pasted);
  const withOthers = new Set(
    pasted.filter((line) => isOtherDetail(line) || VERSION_OUTPUT.test(line.text)).map(({ post }) => post),
  );
  return pasted.some(({ post }) => !withOthers.has(post));
}

function isOtherDetail(line: Line): boolean {
  return isYamlField(line) || isCommand(line.text);
}
