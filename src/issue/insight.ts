import type { Account } from './account.js';
import { isCommand } from './commands.js';
import { joinLines, type Line } from './line.js';
import { isProse, isYamlField } from './output.js';

/** "this in my cluster spec:", "I added to the instance group" */
const NAMES_THE_SPEC =
  /\b(?:(?:cluster ?)?spec|manifest|(?:cluster|kops) (?:yaml|definition)|config(?:uration)?|instance ?group|kops edit)\b/i;
/** `maxPods: 50`, or `hooks:` above its items, but not `error: EOF` */
const SPEC_FIELD = /^\s{0,40}([a-z]{2,30}(?:[A-Z]\w{1,40}|(?=:\s*$))):/;
const SPEC_KEY = /^\s{0,8}spec:\s*$/;
/** `kind: Deployment`, whose `spec` is not the cluster's. */
const OTHER_OBJECT = /^\s{0,8}kind: (?!Cluster\b|InstanceGroup\b)[A-Z]/m;
/** `logLevel: 5`, `--v=2`, `kubeDNS.affinity` or `/etc/hosts`, set as code */
const VALUE = /`(?!kops |kubectl )[^`]{0,80}(?:\w: |=|\w[./]\w)[^`]{0,200}`/;
/** `maxPods: 50`, `assets.fileRepository: s3://a` or `spec.kubelet`, set as code */
const SETTING = /`(?:[a-z]{2,40}[.A-Z][\w.]{1,80}: [^`]{1,200}|spec\.[\w.]{1,80})`/;
/** `https://github.com/kubernetes/kops/blob/master/pkg/model/names.go#L20`, or such a file's name in a sentence */
const LINE_OF_KOPS = /github\.com\/kubernetes\/kops\/blob\/\S{1,300}\.(?:go|template)#L\d|\w\.go\b(?![:\]]|\.\w| line)/;
/** "The root cause is", "I recovered it by", "we get around it with", "I have a fix" */
const OWN_DIAGNOSIS =
  /\b(?:(?<!what )the (?:root )?cause (?:is|was)(?! not| unknown| unclear)|(?:I|we) (?:traced|tracked) (?:it|this) (?:down )?to|(?:I|we) (?:(?:recovered|fixed|(?:re)?solved|(?:work(?:ed)?|g[eo]t) around) (?:it|this|that)|got it back) (?:by|with)|I have (?:a|the) (?:\w{1,10} )?(?:fix|patch)|(?:will|'ll) (?:open|send|submit|raise) a (?:PR|pull request)|I(?:'m| am) (?:preparing|working on) (?:an? )?(?:PR|fix|patch))\b|^\/assign\s*$/i;
/** "since #15153", "introduced in https://github.com/kubernetes/kops/pull/15153" */
const BLAMED_CHANGE =
  /\b(?:since|(?:introduced|caused|broken?|regress\w{2,3}) (?:in|by|from|with)) (?:PR |commit )?(?:#\d{3}|\S{0,20}github\.com\/kubernetes\/kops\/(?:pull|commit)\/)/i;

/** True where the report shows the setting, value or output that is wrong, beside describing it. */
export function pointsAtValue({ lines }: Account): boolean {
  const told = lines.filter(({ section }) => section !== 'kops-version' && section !== 'kubernetes-version');
  return told.some((line) => (isProse(line) ? VALUE.test(line.text) : !isCommand(line.text)));
}

/** True where a sentence says how a field of the spec is set. */
export function namesSetting({ lines }: Account): boolean {
  return lines.some((line) => isProse(line) && SETTING.test(line.text));
}

/** True where the settings that matter are shown, as a part of a manifest. */
export function showsSettings({ lines }: Account): boolean {
  const titleWords = new Set(lines[0]?.text.match(/\w+/g));
  const setsNamedKey = (line: Line): boolean =>
    line.section !== 'title' && isYamlField(line) && titleWords.has(SPEC_FIELD.exec(line.text)?.[1] ?? '');
  const opensFragment = (line: Line, at: number): boolean =>
    opensSpec(line) && lines.slice(at + 1, at + 2).some(isYamlField);
  const hasFragment = lines.some(setsNamedKey) || lines.some(opensFragment);
  return hasFragment && !OTHER_OBJECT.test(joinLines(lines));
}

/** `spec:`, a sentence that names the spec, or YAML that is given as the way to reproduce the fault or in a reply. */
function opensSpec(line: Line): boolean {
  if (SPEC_KEY.test(line.text)) return true;
  return line.pasted
    ? (line.section === 'commands' || line.post > 0) && isYamlField(line)
    : NAMES_THE_SPEC.test(line.text);
}

/** True where the reporter has traced the fault themselves: to a line or a change of kOps, or far enough to mend it. */
export function hasTracedFault({ lines }: Account): boolean {
  const signs = [LINE_OF_KOPS, BLAMED_CHANGE, OWN_DIAGNOSIS];
  return lines.some((line) => !line.pasted && signs.some((sign) => sign.test(line.text)));
}
