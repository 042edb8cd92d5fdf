import type { Detail } from '../report/vocabulary.js';
import { type Account, linesIn } from './account.js';
import { hasAnswerTo, isNotApplicable } from './answers.js';
import { type Line, joinLines } from './line.js';
import { isLogRecord, isProse } from './output.js';
import { tellsOfMessage } from './trouble.js';

const COMMANDS = [
  // kops update cluster, kops -v 10 create -f, kops-v1.20.0 get, kops.exe get
  /\bkops(?:[-_.]?(?:v?\d|exe|linux|darwin|windows)[\w.-]{0,20})?`?(?: {1,4}-{1,2}[\w=:/.$-]{1,80}(?: \d{1,2})?){0,4}\s{1,4}`?(?:create|update|validate|delete|edit|upgrade|replace|reconcile|export|toolbox|get|set|promote|rotate|distrust|import)\b/i,
  // The same without its first word: `update`, create cluster --yes
  /`(?:create|update|validate|delete|edit|replace)\b|\b(?:create|update|validate|delete|edit|upgrade) (?:cluster|ig) -|\brolling[- ]update\b/i,
  /\b(?:terraform (?:plan|apply|init|destroy)|(?:kubeadm|eksctl) (?:init|join|create|upgrade)|kubectl (?:get|apply|create|describe|logs|exec|-n)|ssh -\w)\b/,
];
/** Fields that, at the start of a line, hardly occur outside a kOps manifest. Indentation is often lost. */
const MANIFEST_FIELD =
  /^[\s`-]{0,40}"?(?:kind"?: "?(?:Cluster|InstanceGroup)\b|apiVersion"?: "?kops\b|(?:configBase|etcdClusters|nonMasqueradeCIDR|kubernetesApiAccess)"?:)/m;
const FLATTENED_MANIFEST = /\bkind: (?:Cluster|InstanceGroup) {1,8}metadata:/;
const YAML_FIELD = /^[\s`-]{0,40}[a-z][\w./-]{1,60}:(?: \S{1,200})?\s*$/;
/** "this in my cluster spec:", "I added to the instance group" */
const NAMES_THE_SPEC =
  /\b(?:(?:cluster ?)?spec|manifest|(?:cluster|kops) (?:yaml|definition)|config(?:uration)?|instance ?group|kops edit)\b/i;
/** `additionalPolicies`, in a title */
const SPEC_FIELD_NAME = /\b[a-z]{2,30}[A-Z]\w{1,40}/g;
const SPEC_KEY = /^\s{0,8}spec:\s*$/;
/** `kind: Deployment`, whose `spec` is not the cluster's. */
const OTHER_OBJECT = /^\s{0,8}kind: (?!Cluster\b|InstanceGroup\b)[A-Z]/m;
/** `https://github.com/kubernetes/kops/blob/master/pkg/model/names.go#L20`, or such a file's name in backticks */
const LINE_OF_KOPS = /github\.com\/kubernetes\/kops\/blob\/\S{1,300}\.(?:go|template)#L\d|`[\w./-]{1,200}\.go`/;
/** "The root cause is", "I recovered it by", "we get around it with", "I have a fix" */
const OWN_DIAGNOSIS =
  /\b(?:the (?:root )?cause (?:is|was)(?! not| unknown| unclear)|(?:I|we) (?:traced|tracked) (?:it|this) (?:down )?to|(?:I|we) (?:(?:recovered|fixed|(?:re)?solved|(?:work(?:ed)?|g[eo]t) around) (?:it|this|that)|got it back) (?:by|with)|I have (?:a|the) (?:\w{1,10} )?(?:fix|patch)|(?:will|'ll) (?:open|send|submit|raise) a (?:PR|pull request))\b/i;
/** "since #15153", "introduced in https://github.com/kubernetes/kops/pull/15153" */
const BLAMED_CHANGE =
  /\b(?:since|(?:introduced|caused|broken?|regress\w{2,3}) (?:in|by|from|with)) (?:PR |commit )?(?:#\d{3}|\S{0,20}github\.com\/kubernetes\/kops\/(?:pull|commit)\/)/i;
/** "The groups are defined here:", "my manifest: https://..." */
const ANNOUNCES_MANIFEST = /\b(?:manifests?|(?:cluster ?)?spec|yaml|definitions?|defined)\b[^.]{0,30}$/i;
/** The `delete` of `kops delete cluster`. */
const KOPS_VERB =
  /\bkops (create|update|validate|delete|edit|upgrade|replace|reconcile|rolling-update|export|toolbox|get)\b/g;
const CREATES_CLUSTER = /\bkops create cluster\b/;
const APPLIES_FILE = /\bkops (?:create|replace)(?: --\S{1,200}){0,4} (?:-f|--filename)[ =]/;
const BUILDS = /\s(?:--yes|-y)\b|terraform|\bkubectl (?:get|logs|describe)\b/;
const VERBS_WITHOUT_SPEC = new Set(['delete', 'export', 'get']);
/** `logLevel: 5`, `--v=2`, `kubeDNS.affinity` or `/etc/hosts`, set as code */
const VALUE = /`(?!kops |kubectl )[^`]{0,80}(?:\w: |=|\w[./]\w)[^`]{0,200}`/;
const LINK = /https?:\/\/\S/;
/** A gist, a paste, an attached file or a Prow run. */
const LOG_LINK =
  /https?:\/\/(?:gist\.github|pastebin\.com|prow\.k8s\.io|\S{1,300}\.(?:log|txt)\b|github\.com\/\S{1,100}\/files\/\d)/;
const IMAGE =
  /!\[[^\]\n]{0,200}\]\(|<img\s|user-images\.githubusercontent\.com|github\.com\/user-attachments\/assets\//;
const INTRODUCTION_REACH = 80;

/** Which of the commands, the manifest and the logs the reporter has given, or has said do not apply. */
export function providedMaterial(account: Account): Detail[] {
  const text = joinLines(account.lines);
  const material: [Detail, boolean][] = [
    ['commands', hasAnswerTo(account, 'commands') || showsCommand(account)],
    [
      'manifest',
      MANIFEST_FIELD.test(text) ||
        FLATTENED_MANIFEST.test(text) ||
        linksToManifest(account) ||
        hasAnswerTo(account, 'manifest'),
    ],
    ['logs', LOG_LINK.test(text) || answersLogsQuestion(account) || hasLogRecords(account) || showsOutcome(account)],
  ];
  return material.filter(([, given]) => given).map(([detail]) => detail);
}

/** True where the settings that matter are shown, as a part of a manifest. */
export function showsSettings({ lines }: Account): boolean {
  const namedKeys: string[] = lines[0]?.text.match(SPEC_FIELD_NAME) ?? [];
  const setsNamedKey = ({ text, section }: Line): boolean =>
    section !== 'title' && YAML_FIELD.test(text) && namedKeys.some((key) => text.trim().startsWith(`${key}:`));
  const opensFragment = (line: Line, at: number): boolean =>
    opensSpec(line) && YAML_FIELD.test(lines[at + 1]?.text ?? '');
  const hasFragment = lines.some(setsNamedKey) || lines.some(opensFragment);
  return hasFragment && !OTHER_OBJECT.test(joinLines(lines));
}

/** `spec:`, a sentence that names the spec, or YAML that is given as the way to reproduce the fault. */
function opensSpec({ text, pasted, section }: Line): boolean {
  if (SPEC_KEY.test(text)) return true;
  return pasted ? section === 'commands' && YAML_FIELD.test(text) : NAMES_THE_SPEC.test(text);
}

/** True where all that was run reads or removes what exists, so that no setting can be at fault. */
export function appliesNoSpec(account: Account): boolean {
  const verbs = listVerbs(joinLines(account.lines));
  return verbs.length > 0 && verbs.every((verb) => VERBS_WITHOUT_SPEC.has(verb));
}

/** True where the cluster is as the flags of `kops create cluster` made it, so that they stand for its manifest. */
export function onlyCreated({ lines }: Account): boolean {
  const text = joinLines(lines);
  return CREATES_CLUSTER.test(text) && listVerbs(text).every((verb) => verb === 'create');
}

/** True where only `kops create cluster` was run, and built nothing. If it failed, there is no manifest to get. */
export function neverCreated(account: Account): boolean {
  return onlyCreated(account) && !BUILDS.test(joinLines(account.lines));
}

export function appliesFile({ lines }: Account): boolean {
  return lines.some(({ text }) => APPLIES_FILE.test(text));
}

function listVerbs(text: string): string[] {
  return Array.from(text.matchAll(KOPS_VERB), ([, verb = '']) => verb);
}

/** True where the reporter has traced the fault themselves: to a line or a change of kOps, or far enough to mend it. */
export function hasTracedFault({ lines }: Account): boolean {
  const signs = [LINE_OF_KOPS, BLAMED_CHANGE, OWN_DIAGNOSIS];
  return lines.some(({ text, pasted }) => !pasted && signs.some((sign) => sign.test(text)));
}

/** True where the report shows the setting, value or output that is wrong, beside describing it. */
export function pointsAtValue({ lines }: Account): boolean {
  const told = lines.filter(({ section }) => section !== 'kops-version' && section !== 'kubernetes-version');
  return told.some((line) => (isProse(line) ? VALUE.test(line.text) : !isCommand(line)));
}

export function hasImage({ lines }: Account): boolean {
  return lines.some(({ text, pasted }) => !pasted && IMAGE.test(text));
}

/** kOps's own messages suggest commands too, so log records do not count. */
export function showsCommand({ lines }: Account): boolean {
  const text = joinLines(lines.filter((line) => !isLogRecord(line.text)));
  return COMMANDS.some((command) => command.test(text));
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
  if (answer.some((line) => line.pasted || isLink(line))) return true;
  return (
    (hasAnswerTo(account, 'logs') || answer.some(isNotApplicable)) && !tellsOfMessage(account) && !hasImage(account)
  );
}

/** `kops version` logs its feature flags, which is not the log that was asked for. */
function hasLogRecords({ lines }: Account): boolean {
  return lines.some(({ text, section }) => section !== 'kops-version' && isLogRecord(text));
}

/** Output that was pasted as what happened, even if it holds no error. */
function showsOutcome(account: Account): boolean {
  return linesIn(account, 'happened').some((line) => line.pasted && !YAML_FIELD.test(line.text) && !isCommand(line));
}

function isCommand({ text }: Line): boolean {
  return COMMANDS.some((command) => command.test(text));
}

function isLink({ text }: Line): boolean {
  return LINK.test(text) && !IMAGE.test(text);
}
