import type { Detail } from '../report/vocabulary.js';
import { type Account, linesIn } from './account.js';
import { isNotApplicable } from './kind.js';
import { type Line, joinLines } from './line.js';
import { isLogRecord } from './output.js';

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
const LINK = /https?:\/\/\S/;
/** A gist, a paste, an attached file or a Prow run. */
const LOG_LINK =
  /https?:\/\/(?:gist\.github|pastebin\.com|prow\.k8s\.io|\S{1,300}\.(?:log|txt)\b|github\.com\/\S{1,100}\/files\/\d)/;
const IMAGE =
  /!\[[^\]\n]{0,200}\]\(|<img\s|user-images\.githubusercontent\.com|github\.com\/user-attachments\/assets\//;

/** Which of the commands, the manifest and the logs the reporter has given, or has said do not apply. */
export function providedMaterial(account: Account): Detail[] {
  const text = joinLines(account.lines);
  const material: [Detail, boolean][] = [
    ['commands', linesIn(account, 'commands').length > 0 || showsCommand(account)],
    ['manifest', MANIFEST_FIELD.test(text) || FLATTENED_MANIFEST.test(text) || answersManifestQuestion(account)],
    ['logs', LOG_LINK.test(text) || answersLogsQuestion(account) || hasLogRecords(account)],
  ];
  return material.filter(([, given]) => given).map(([detail]) => detail);
}

export function hasImage({ lines }: Account): boolean {
  return lines.some(({ text, pasted }) => !pasted && IMAGE.test(text));
}

/** kOps's own messages suggest commands too, so log records do not count. */
function showsCommand({ lines }: Account): boolean {
  const text = joinLines(lines.filter((line) => !isLogRecord(line.text)));
  return COMMANDS.some((command) => command.test(text));
}

function answersManifestQuestion(account: Account): boolean {
  return linesIn(account, 'manifest').some(
    (line) => YAML_FIELD.test(line.text) || isLink(line) || isNotApplicable(line),
  );
}

function answersLogsQuestion(account: Account): boolean {
  return linesIn(account, 'logs').some((line) => line.pasted || isLink(line) || isNotApplicable(line));
}

/** `kops version` logs its feature flags, which is not the log that was asked for. */
function hasLogRecords({ lines }: Account): boolean {
  return lines.some(({ text, section }) => section !== 'kops-version' && isLogRecord(text));
}

function isLink({ text }: Line): boolean {
  return LINK.test(text) && !IMAGE.test(text);
}
