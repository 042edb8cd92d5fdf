import { type Account, linesIn } from './account.js';
import { hasAnswerTo } from './answers.js';
import { joinLines } from './line.js';
import { isLogRecord } from './output.js';

const COMMANDS = [
  // kops update cluster, kops -v 10 create -f, kops-v1.20.0 get, kops.exe get
  /\bkops(?:[-_.]?(?:v?\d|exe|linux|darwin|windows)[\w.-]{0,20})?`?(?: {1,4}-{1,2}[\w=:/.$-]{1,80}(?: \d{1,2})?){0,4}\s{1,4}`?(?:create|update|validate|delete|edit|upgrade|replace|reconcile|export|toolbox|get|set|promote|rotate|distrust|import)\b/i,
  // The same without its first word: `update`, create cluster --yes
  /`(?:create|update|validate|delete|edit|replace)\b|\b(?:create|update|validate|delete|edit|upgrade) (?:cluster|ig) -|\brolling[- ]update\b/i,
  /\b(?:terraform (?:plan|apply|init|destroy)|(?:kubeadm|eksctl) (?:init|join|create|upgrade)|kubectl (?:get|apply|create|describe|logs|exec|-n)|ssh -\w)\b/,
];
/** The `delete` of `kops delete cluster`. */
const KOPS_VERB =
  /\bkops (create|update|validate|delete|edit|upgrade|replace|reconcile|rolling-update|export|toolbox|get)\b/g;
const CREATES_CLUSTER = /\bkops create cluster\b(?: [\w-]{1,63}\.\w|.{0,100}\s(?:--\w|\\$))/m;
const APPLIES_FILE = /\bkops (?:create|replace)(?: --\S{1,200}){0,4} (?:-f|--filename)[ =]|\berror parsing file "/;
/** "I did not run any command", "no commands were run" */
const NO_COMMAND = /(?:\bnot|n't|\bnever) (?:run|ran|execute\w?) any|\bno commands?\b/i;
/** "I ran our provisioning script", "it is in a Jenkins job": the commands are in there. */
const IN_A_SCRIPT = /\b(?:r[au]n|(?:is|'s) in|via|through) (?:\w{1,15} ){1,3}(?:script|pipeline|jenkins)\b/i;

export function isCommand(text: string): boolean {
  return COMMANDS.some((command) => command.test(text));
}

/** kOps's own messages suggest commands too, so log records do not count. */
export function showsCommand({ lines }: Account): boolean {
  return isCommand(joinLines(lines.filter(({ text }) => !isLogRecord(text))));
}

/** True where kops was run, and with no other verb than these. */
export function onlyRan({ lines }: Account, ...allowed: string[]): boolean {
  const verbs = Array.from(joinLines(lines).matchAll(KOPS_VERB), ([, verb = '']) => verb);
  return verbs.length > 0 && verbs.every((verb) => allowed.includes(verb));
}

/** True where the cluster is as the flags of `kops create cluster` made it, so that they stand for its manifest. */
export function onlyCreated(account: Account): boolean {
  return CREATES_CLUSTER.test(joinLines(account.lines)) && onlyRan(account, 'create');
}

/** True where the report says what was run, or that nothing was. */
export function givesCommands(account: Account): boolean {
  const isHidden = linesIn(account, 'commands').some(({ text }) => IN_A_SCRIPT.test(text));
  const ranNothing = account.lines.some(({ text, pasted }) => !pasted && NO_COMMAND.test(text));
  return showsCommand(account) || ranNothing || (hasAnswerTo(account, 'commands') && !isHidden);
}

export function appliesFile({ lines }: Account): boolean {
  return lines.some(({ text }) => APPLIES_FILE.test(text));
}
