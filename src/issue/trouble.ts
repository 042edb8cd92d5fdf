import { type Account, linesIn } from './account.js';
import { type Line, joinLines } from './line.js';

/** Words with which people say that something went wrong. */
export const FAILURE =
  /\b(?:(?<!never )fail\w{0,4}|(?<!\b(?:no|without) )errors?|crash\w{0,7}|panic\w{0,4}|(?<!nothing is )broken?|breaks|hang(?:s|ing)?|stuck|stalls?|(?:just|only) (?:waits|sits)|(?:waits|sits|waiting|sitting) (?:there|forever|for \w{1,6} hours)|tim(?:e|es|ed|ing)[ -]?outs?|unable|can(?:not|'t)(?! tell)|unreachable|unhealthy|out ?of ?service|not ?ready|not found|container ?creating|regression|dies|reject(?:s|ed)|refuse[sd]|non-zero|retrying|no \w{1,12} ever|\w{0,6}(?:not|n't|never|no longer|stopped) (?:\w{1,10} )?(?:work|pass|ready|becom|start|join|validat|boot|show|appear|com(?:e|ing) up|runn|creat|updat|resolv|regist|respond|finish|complet)\w{0,5})\b/i;

/** "NotReady", "never join", "does not come up", "validation fails", "all masters are down", "none of them starts". */
const CLUSTER_IS_DOWN =
  /\b(?<!\b(?:shut|scal|tak|took|bring|brought|tear)\w{0,3} (?:\w{1,10} ){0,2})(?:cluster|masters?|nodes?|plane|api|server|prod(?:uction)?)(?: (?:is|are|went|goes|go|now|all|\w{2,10}ly)){0,3} (?:down|dead)\b|\bnone of (?:\w{1,10} ){1,4}(?:join|come|start|boot|run)|\b(?:not ?ready|crash ?loop|ContainerCreating|(?:not|never|fail\w{0,3} to|unable to) (?:\w{1,10} )?(?:join|validat|boot|com(?:e|es|ing) up|regist)|validat\w{1,3}(?: cluster)?`? (?:fail|never))|n'?t (?:join|validate|boot|come up)/i;
/** What a manifest shapes: "the nodes", "its load balancer", "`spec.api`", "coredns". */
const PART_OF_A_CLUSTER =
  /\b(?:nodes?|workers?|machines|servers|masters|master nodes?|control[- ]?planes?|pods?|instance ?groups?|igs?|instances|bastions?|load ?balancers?|[ne]lbs?|asgs?|subnets?|security ?groups?|volumes?|(?:cluster ?)?spec|add-?ons?|kubelet|containerd|etcd|(?:kube-)?api ?server|kube-proxy|(?:core|kube-)dns|cni|cilium|calico|karpenter|(?:auto)?scaler|[a-z]{2,20}-controller|rolling[- ]update)\b/i;

/** "is ignored", "has no effect", "intermittent", "what am I doing wrong" */
const ODDITY =
  /\b(?:bug(?:fix)?|ignor(?:ed|es)|no effect|missing|wrong|incorrect\w{0,2}|intermittent\w{0,2}|flak[yi]\w{0,4}|random\w{0,2}|slow|leak\w{0,3}|pending|restart(?:s|ing)|disappear\w{0,3}|lost|lose|unexpected\w{0,2}|no longer|never|(?:is|are|does|do|was|were|get) ?(?:not|n't) (?!sure|know|want|see any|find|possible))/i;
/** "100% cpu", "6gb of ram", "the service is stopped", "keeps restarting" */
const RUNS_BADLY =
  /\b(?:(?:high|\d{2,3}%) (?:cpu|memory|load)|(?:cpu|memory|disk) (?:usage|leak|spikes?)|\d ?[gm]i?b of (?:ram|memory)|(?:service|process|daemon) (?:is |was |has )?(?:stopped|died)|keeps? (?:restarting|dying))\b/i;
/** "always shows changes", "every run it wants to modify": the preview says which field never settles. */
const NEVER_SETTLES =
  /\b(?:always|(?:every|each) (?:time|run|update)|keeps|perpetual|permanent)\b[^.]{0,40}\b(?:changes?|modif\w{1,5}|diff|drift)\b/i;
/** "it gives an error", "it complains", "something about the subnet" */
const MESSAGE =
  /\b(?:stack ?trace|panic(?:s|ked)?|(?<!\b(?:no|any) )error messages?|(?<!(?:not|n't|never) )(?:gives?|gave|get|got|throws?|prints?|with) (?:an?|some) error|(?:it|kops|and) complains)\b|(?:\b(?:says|said|prints|with)|[,.]) something (?:about|like)\b/i;
/** "with no errors", "nothing in the logs", "silently" */
const SILENCE =
  /\b(?:no|without(?: an| any)?) (?:errors?|warnings?|output)\b|\bnothing (?:\w{1,12} ){0,2}in the logs?\b|\bsilently\b|\bnothing (?:is|was|gets) (?:printed|logged)\b|\b(?:prints|logs) nothing\b/i;
const UPGRADE = /\bupgrad/i;
/** "brew install", "shell completion", "--help", "the table that it prints" */
const PROGRAM_ITSELF =
  /--help|\b(?:install(?:ing|ed)? kops|(?:home)?brew|chocolatey|download\w{0,3}|mirror\w{0,3}|binar(?:y|ies)|checksums?|completion|flags?|prints?|table|prompt|exit code|makefile|compil\w{1,5}|go (?:get|build|install|mod)|state store|kops version\W{0,2} (?:fails|crashes|hangs|prints))\b/i;
/** "It used to work", "this worked before we upgraded" */
const REGRESSION =
  /\b(?:regression|used to work|(?:stopped|no longer) work|worked (?:\w{1,6} )?(?:before|until|(?:on|in|with) the (?:previous|last|old)))/i;
/** Marks trouble as the author's own and present, where a wish would speak of anyone's. */
const OWN = /\b(?:my|our|now)\b/i;
/** "Any ideas?", "what am I doing wrong": questions that only someone in trouble asks. */
const PUZZLEMENT =
  /\b(?:any (?:ideas?|clues?)|anyone else(?=[^.]{0,40}\?)|(?:am I|I am|I'm|did I) (?:doing|do|missing|miss)\b|is (?:this|that|it) (?:known|a (?:known )?(?:bug|issue|problem))|did (?:some|any)thing change|no idea|can(?:not|'t) (?:figure|work) out)\b/i;
/** "... when draining fails" is the occasion of a wish or a question, and no report. */
const OCCASION = / (?:after|before|if|in case|when)\b.*/i;
/** `--node-count=3`, in a command that was pasted with no fence */
const FLAG = /(?<!\w)--[\w-]{1,60}/g;

/** Whether the words say that something went wrong. */
export function tellsOfTrouble(text: string): boolean {
  return FAILURE.test(text) || CLUSTER_IS_DOWN.test(text);
}

/** Something has broken for the author, which makes a report of what is put as a wish or a question. */
export function reportsIncident({ lines }: Account): boolean {
  const told = lines.filter((line) => line.post === 0 && !line.pasted && isTold(line));
  const isOwn = (text: string): boolean => OWN.test(text) || OWN.test(lines[0]?.text ?? '');
  return told.some(({ text }) => REGRESSION.test(text) || (CLUSTER_IS_DOWN.test(text) && isOwn(text)));
}

export function isPuzzled(text: string): boolean {
  return PUZZLEMENT.test(text);
}

export function titleTellsOfFailure(account: Account): boolean {
  return tellsOfTrouble(joinLines(linesIn(account, 'title')).replace(OCCASION, ''));
}

export function isClusterDown({ lines }: Account): boolean {
  return lines.some((line) => isTold(line) && CLUSTER_IS_DOWN.test(line.text));
}

/** Wrong behaviour that need print nothing, so that there may be no log to ask for. */
export function misbehaves(account: Account): boolean {
  const odd = account.lines.filter((line) => isTold(line) && !line.pasted && ODDITY.test(line.text));
  return odd[0]?.section === 'title' || (odd.length > 0 && namesPartOfCluster(account));
}

/** Trouble that is no failure, but that a log or a preview may explain. A wrong setting leaves no trace there. */
export function leavesTrace(account: Account): boolean {
  return says(account, RUNS_BADLY) || says(account, NEVER_SETTLES);
}

/** The reporter saw a message, and says so in their own words. */
export function tellsOfMessage(account: Account): boolean {
  return says(account, MESSAGE);
}

/** The reporter has looked for a message, and found none. */
export function tellsOfSilence(account: Account): boolean {
  return says(account, SILENCE);
}

export function tellsOfUpgrade(account: Account): boolean {
  return says(account, UPGRADE);
}

/** True unless the trouble is with the program itself: installing it, its flags, its output or its state store. */
export function concernsCluster(account: Account): boolean {
  const told = account.lines.filter((line) => isTold(line) && !line.pasted && line.section !== 'kops-version');
  const title = joinLines(linesIn(account, 'title'));
  if (PROGRAM_ITSELF.test(title) && !PART_OF_A_CLUSTER.test(title)) return isClusterDown(account);
  return namesPartOfCluster(account) || !told.some(({ text }) => PROGRAM_ITSELF.test(text));
}

export function namesPartOfCluster(account: Account): boolean {
  const isAbout = (line: Line): boolean =>
    isTold(line) && !line.pasted && PART_OF_A_CLUSTER.test(line.text.replace(FLAG, ''));
  return isClusterDown(account) || account.lines.some(isAbout);
}

function says({ lines }: Account, words: RegExp): boolean {
  return lines.some((line) => isTold(line) && !line.pasted && words.test(line.text));
}

function isTold({ section }: Line): boolean {
  return section !== 'expected' && section !== 'manifest';
}
