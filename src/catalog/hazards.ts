import type { Entry, Step } from './entry.js';

/** A kind of command that can destroy or expose something. A test runs each example. */
interface Hazard {
  pattern: RegExp;
  example: string;
}

export const HAZARDS: readonly Hazard[] = [
  { pattern: /\bkops (?:delete|rolling-update|reconcile)\b.* (?:--yes|-y)\b/, example: 'kops delete cluster --yes' },
  { pattern: /\bkops (?=.* --prune\b).* (?:--yes|-y)\b/, example: 'kops update cluster --prune --yes' },
  { pattern: /\bkops (?:delete (?:secret|sshpublickey)|distrust|promote)\b/, example: 'kops distrust keypair all' },
  { pattern: /\bkubectl\b.* (?:delete|drain|replace --force)\b/, example: 'kubectl -n a delete pod b' },
  { pattern: /\bkubeadm reset\b/, example: 'sudo kubeadm reset' },
  { pattern: /\bhelm (?:uninstall|delete)\b/, example: 'helm uninstall a' },
  { pattern: /\betcdctl\b.* (?:del|defrag|member remove|snapshot restore)\b/, example: 'etcdctl member remove 1' },
  { pattern: /\brestore-backup \S/, example: 'etcd-manager-ctl restore-backup NAME' },
  {
    pattern:
      /\bterraform (?:destroy|force-unlock|taint|state (?:rm|mv|push))\b|\bterraform .*-(?:auto-approve|destroy)\b/,
    example: 'terraform state rm a.b',
  },
  {
    pattern: /\baws\b.* (?:(?:delete|terminate|release|detach|remove|revoke|deregister)-[a-z]|s3 r[bm]\b)/,
    example: 'aws ec2 terminate-instances --instance-ids i-1',
  },
  {
    pattern: /\b(?:gcloud|gsutil|az|doctl|hcloud|openstack|scw|eksctl)\b.* (?:delete|rm|failover)\b/,
    example: 'gcloud compute instances delete a',
  },
  { pattern: /\b(?:docker|crictl|ctr|nerdctl)\b.* (?:prune|--prune|rmi?)\b/, example: 'docker system prune' },
  { pattern: /(?:^|[|&;] ?|sudo |xargs )(?:rm|mkfs[.\w]*|wipefs|dd|shred) /, example: 'sudo rm -rf /var/lib/etcd' },
  { pattern: /\bip link del|\biptables\b.* (?:-F|--flush)\b|\bnft flush\b/, example: 'ip link delete cni0' },
  { pattern: /\bgit (?:reset --hard|clean -\w*f|push\b.* (?:-f|--force)\b)/, example: 'git push --force' },
  {
    pattern: /--acl[ =]public|\b(?:put-public-access-block|put-bucket-policy|map-public-ip-on-launch|allUsers)\b/,
    example: 'aws s3 cp a s3://b --acl public-read',
  },
];

/** `kops update cluster --name {cluster} --yes`, which leaves out the preview and those who use Terraform */
const DIRECT_UPDATE = /^kops update cluster(?!.* --prune).* --yes\b/;

/** Advice is followed on live clusters. These are the commands of an entry that nothing prepares the reader for. */
export function unguardedCommands(entry: Entry): string[] {
  const steps = [...entry.solutions, ...entry.commonSituations.flatMap(({ solutions = [] }) => solutions)];
  const prose = [entry.documentation, ...entry.preventionTips].map((text): Step => ({ text }));
  const unwarned = [...prose, ...entry.commonSituations, ...entry.ask, ...steps]
    .filter((step) => !('warning' in step && step.warning))
    .flatMap(commandsIn)
    .filter((command) => HAZARDS.some(({ pattern }) => pattern.test(command)));
  const direct = steps.flatMap(commandsIn).filter((command) => DIRECT_UPDATE.test(command));
  return [
    ...unwarned.map((command) => `\`${command}\` can destroy or expose something, and its step has no warning`),
    ...direct.map((command) => `\`${command}\` has no preview; give the step \`applies: update\` instead`),
  ];
}

function commandsIn({ text }: { text: string }): string[] {
  return text.split('`').filter((_, index) => index % 2 === 1);
}
