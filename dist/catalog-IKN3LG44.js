import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  settingsFromFlags
} from "./chunk-N7Y5N3YZ.js";
import {
  usageError
} from "./chunk-E7ANBAXM.js";
import {
  print,
  printJson,
  printProblem,
  terminal
} from "./chunk-22QW7DC7.js";
import {
  safeForTerminal
} from "./chunk-F2ACJWH7.js";
import {
  readEntries
} from "./chunk-6IQDNANC.js";
import "./chunk-DXAZIEK7.js";
import "./chunk-TRL7H3AA.js";
import "./chunk-L3UC3SYL.js";
import {
  PLACEHOLDER
} from "./chunk-QZGRQ5JO.js";
import {
  BUILTIN_FOLDER,
  compileCatalog
} from "./chunk-6X3JBRAC.js";
import {
  branchOf,
  isOlder
} from "./chunk-RD743SFB.js";
import "./chunk-SV4GLOHN.js";
import "./chunk-BVVHQLHM.js";
import {
  normalizeText
} from "./chunk-5WVLQGVI.js";
import {
  countHoles,
  sampleLine
} from "./chunk-R5NR2QAC.js";
import {
  counted
} from "./chunk-NR5RSQ4D.js";
import {
  redact
} from "./chunk-IQOGXMDR.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import {
  InputError
} from "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";

// src/cli/catalog.ts
import { resolve, sep } from "node:path";

// src/catalog/hazards.ts
var HAZARDS = [
  { pattern: /\bkops (?:delete|rolling-update|reconcile)\b.* (?:--yes|-y)\b/, example: "kops delete cluster --yes" },
  { pattern: /\bkops (?=.* --prune\b).* (?:--yes|-y)\b/, example: "kops update cluster --prune --yes" },
  { pattern: /\bkops (?:delete (?:secret|sshpublickey)|distrust|promote)\b/, example: "kops distrust keypair all" },
  { pattern: /\bkubectl\b.* (?:delete|drain|replace --force)\b/, example: "kubectl -n a delete pod b" },
  { pattern: /\bkubeadm reset\b/, example: "sudo kubeadm reset" },
  { pattern: /\bhelm (?:uninstall|delete)\b/, example: "helm uninstall a" },
  { pattern: /\betcdctl\b.* (?:del|defrag|member remove|snapshot restore)\b/, example: "etcdctl member remove 1" },
  { pattern: /\brestore-backup \S/, example: "etcd-manager-ctl restore-backup NAME" },
  {
    pattern: /\bterraform (?:destroy|force-unlock|taint|state (?:rm|mv|push))\b|\bterraform .*-(?:auto-approve|destroy)\b/,
    example: "terraform state rm a.b"
  },
  {
    pattern: /\baws\b.* (?:(?:delete|terminate|release|detach|remove|revoke|deregister)-[a-z]|s3 r[bm]\b)/,
    example: "aws ec2 terminate-instances --instance-ids i-1"
  },
  {
    pattern: /\b(?:gcloud|gsutil|az|doctl|hcloud|openstack|scw|eksctl)\b.* (?:delete|rm|failover)\b/,
    example: "gcloud compute instances delete a"
  },
  { pattern: /\b(?:docker|crictl|ctr|nerdctl)\b.* (?:prune|--prune|rmi?)\b/, example: "docker system prune" },
  { pattern: /(?:^|[|&;] ?|sudo |xargs )(?:rm|mkfs[.\w]*|wipefs|dd|shred) /, example: "sudo rm -rf /var/lib/etcd" },
  { pattern: /\bip link del|\biptables\b.* (?:-F|--flush)\b|\bnft flush\b/, example: "ip link delete cni0" },
  { pattern: /\bgit (?:reset --hard|clean -\w*f|push\b.* (?:-f|--force)\b)/, example: "git push --force" },
  {
    pattern: /--acl[ =]public|\b(?:put-public-access-block|put-bucket-policy|map-public-ip-on-launch|allUsers)\b/,
    example: "aws s3 cp a s3://b --acl public-read"
  }
];
var DIRECT_UPDATE = /^kops update cluster(?!.* --prune).* --yes\b/;
function unguardedCommands(entry) {
  const steps = [...entry.solutions, ...entry.commonSituations.flatMap(({ solutions = [] }) => solutions)];
  const prose = [entry.documentation, ...entry.preventionTips].map((text) => ({ text }));
  const unwarned = [...prose, ...entry.commonSituations, ...entry.ask, ...steps].filter((step) => !("warning" in step && step.warning)).flatMap(commandsIn).filter((command) => HAZARDS.some(({ pattern }) => pattern.test(command)));
  const direct = steps.flatMap(commandsIn).filter((command) => DIRECT_UPDATE.test(command));
  return [
    ...unwarned.map((command) => `\`${command}\` can destroy or expose something, and its step has no warning`),
    ...direct.map((command) => `\`${command}\` has no preview; give the step \`applies: update\` instead`)
  ];
}
function commandsIn({ text }) {
  return text.split("`").filter((_, index) => index % 2 === 1);
}

// src/catalog/check.ts
var REPORT_VALUES = ["cluster", "upgradeFrom", "upgradeTo"];
function checkEntries(entries, catalog) {
  const slugs = firstHolders(entries, ({ slug }) => [slug]);
  const messages = firstHolders(entries, messageKeys);
  return entries.flatMap((entry) => {
    const duplicates = [
      ...repeats(entry, "slug", [entry.slug], slugs),
      ...repeats(entry, "message", messageKeys(entry), messages)
    ];
    const problems = duplicates.length > 0 || catalog.get(entry.slug) !== entry ? duplicates : [
      ...shadows(entry, catalog),
      ...failedExamples(entry, catalog),
      ...danglingNames(entry, catalog),
      ...contradictions(entry)
    ];
    return problems.map((problem) => `${entry.origin}: ${entry.slug}: ${problem}`);
  });
}
function checkSafety(entries) {
  return entries.flatMap(
    (entry) => unguardedCommands(entry).map((problem) => `${entry.origin}: ${entry.slug}: ${problem}`)
  );
}
function messageKeys({ messages, when }) {
  return messages.map(({ text }) => text.toLowerCase() + (when ? ` when ${JSON.stringify(when)}` : ""));
}
function firstHolders(entries, keysOf) {
  return new Map(entries.flatMap((entry) => keysOf(entry).map((key) => [key, entry])).reverse());
}
function repeats(entry, what, keys, holders) {
  return keys.flatMap((key) => {
    const holder = holders.get(key);
    return holder && holder !== entry ? [`the ${what} ${JSON.stringify(key)} is also in ${holder.origin}`] : [];
  });
}
function findWinner(line, candidate, catalog) {
  const entries = catalog.match(normalizeText(line)).map(({ entry }) => entry);
  return candidate.when && entries.includes(candidate) ? candidate : entries[0];
}
function shadows(entry, catalog) {
  return entry.messages.flatMap(({ text, regex }) => {
    const winner = regex ? entry : findWinner(sampleLine(text), entry, catalog);
    if (winner === entry) return [];
    return [`${JSON.stringify(text)} is ${winner ? `shadowed by ${winner.slug}` : "ruled out by its own `unless`"}`];
  });
}
function failedExamples(entry, catalog) {
  const missed = entry.examples.match.flatMap((example) => {
    const winner = findWinner(example, entry, catalog);
    const outcome = winner ? `is won by ${winner.slug}` : "does not match";
    return winner === entry ? [] : [`the example ${JSON.stringify(example)} ${outcome}`];
  });
  const wronglyWon = entry.examples.noMatch.filter((example) => findWinner(example, entry, catalog) === entry);
  return [...missed, ...wronglyWon.map((example) => `the noMatch example ${JSON.stringify(example)} matches`)];
}
function danglingNames(entry, catalog) {
  const captured = entry.messages.flatMap(
    ({ text, regex, captures }) => regex ? captures : captures.slice(0, countHoles(text))
  );
  const situations = entry.commonSituations.flatMap((situation) => [situation, ...situation.solutions ?? []]);
  const advice = [...situations, ...entry.solutions, ...entry.ask].map(({ text }) => text);
  const used = [...[entry.documentation, entry.bug?.otherCause, ...advice].join("\n").matchAll(PLACEHOLDER)].map(
    ([, name = ""]) => name
  );
  const uncaptured = [...new Set(used)].filter((name) => !REPORT_VALUES.includes(name) && !captured.includes(name));
  const unknown = (field, slugs) => slugs.filter((slug) => !catalog.get(slug)).map((slug) => `${field} names ${slug}, which does not exist`);
  const alsoExplained = entry.commonSituations.flatMap(({ alsoExplains = [] }) => alsoExplains);
  return [
    ...unknown("symptomOf", entry.symptomOf),
    ...unknown("alsoExplains", alsoExplained),
    ...uncaptured.map((name) => `{${name}} is not captured by any message`),
    ...entry.distinguishedBy.filter((name) => !captured.includes(name)).map((name) => `distinguishedBy names ${name}, which no message captures`)
  ];
}
function contradictions({ deterministic, infrastructure, flake, bug, fixedIn }) {
  const fixes = bug?.fixedIn ?? [];
  const branches = fixes.map(branchOf);
  const checks = [
    [
      deterministic && (infrastructure || flake !== void 0),
      "a deterministic error is neither infrastructure nor a flake"
    ],
    [bug !== void 0 && fixedIn !== void 0, "give either fixedIn or bug"],
    [new Set(branches).size < branches.length, "bug.fixedIn names two releases of one branch"],
    [fixes.some((fix) => isOlder(fix, bug?.introducedIn ?? fix)), "bug.fixedIn names a release before introducedIn"]
  ];
  return checks.filter(([fails]) => fails).map(([, problem]) => problem);
}

// src/cli/catalog.ts
async function catalogCommand(options) {
  const [action, ...paths] = options.operands;
  const catalogPaths = [...options.catalog ?? [], ...paths];
  if (action === "list") await list({ ...options, catalog: catalogPaths });
  else if (action === "check") check(catalogPaths);
  else throw usageError('catalog needs "list" or "check"');
}
async function list(options) {
  const { catalog } = await settingsFromFlags(options);
  const rows = catalog.entries.map(({ slug, area, role, title }) => ({ slug, area, role, title }));
  const { colours } = terminal();
  const slugWidth = Math.max(...rows.map(({ slug }) => slug.length));
  const lines = rows.map(
    ({ slug, area, role, title }) => [
      colours.bold(slug.padEnd(slugWidth)),
      colours.dim((area ?? "").padEnd(15)),
      role.padEnd(8),
      safeForTerminal(title)
    ].join(" ")
  );
  if (options.format === "json") printJson(rows);
  else print(redact(lines.join("\n")));
}
function check(paths) {
  const own = paths.length > 0 ? readEntries(paths) : null;
  const shipped = compileCatalog().entries;
  const entries = own?.entries ?? shipped;
  const catalog = compileCatalog(own?.entries);
  const builtin = own ? shipped.filter((entry) => catalog.get(entry.slug) === entry) : [];
  const users = new Set(own?.entries.filter(({ origin }) => !resolve(origin).startsWith(BUILTIN_FOLDER + sep)));
  const notes = [...checkEntries(builtin, catalog), ...checkSafety([...users])];
  for (const note of notes) print(safeForTerminal(`note: ${note}`));
  const problems = [
    ...own?.problems ?? [],
    ...checkSafety(entries.filter((entry) => !users.has(entry))),
    ...checkEntries(entries, catalog)
  ];
  const last = problems.pop();
  problems.forEach(printProblem);
  if (last !== void 0) throw new InputError(last);
  print(redact(`${counted(entries.length, "entry", "entries")} checked, no problems`));
}
export {
  catalogCommand
};
