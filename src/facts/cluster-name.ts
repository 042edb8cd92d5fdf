/** kOps requires a DNS name of two labels or more. A variable or a `<placeholder>` is no name. */
const NAME = String.raw`["']?([a-z\d][a-z\d-]{0,62}(?:\.[a-z\d-]{1,63}){1,8})(?![\w<{$*-]|\.[\w<{$*])`;

/** The most telling first. */
const NAMINGS = [
  String.raw`\b(?:Validating cluster|Using cluster from kubectl context:|kubectl context to) `,
  String.raw`\bkind: Cluster\s{1,20}metadata:(?:\s{1,20}(?:creationTimestamp|generation): \S{1,40}){0,2}\s{1,20}name: `,
  String.raw`\bkops\.k8s\.io/cluster: `,
  String.raw`\b(?:error reading cluster configuration|cannot get nodes for) `,
  String.raw`(?:--name|--cluster-name|CLUSTER_NAME)[=: ] ?`,
  String.raw`\bkops (?:create|update|validate|delete|edit|upgrade|rolling-update|reconcile) cluster `,
].map((lead) => new RegExp(lead + NAME, 'g'));

/** The name in the issue template's own example. */
const TEMPLATE_EXAMPLE = 'my.example.com';

export function findClusterName(text: string): string | null {
  for (const naming of NAMINGS) {
    for (const [, name] of text.matchAll(naming)) {
      if (name !== undefined && name !== TEMPLATE_EXAMPLE) return name;
    }
  }
  return null;
}
