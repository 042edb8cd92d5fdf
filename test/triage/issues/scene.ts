import { afterEach, beforeEach } from '@jest/globals';
import { Octokit } from '@octokit/core';
import { connect, type ConnectOptions } from '../../../src/github/connect.js';
import { hasMarker } from '../../../src/plan/marker.js';
import type { IssueRequest } from '../../../src/triage/issue-event.js';
import { triageIssue } from '../../../src/triage/issue.js';
import { ACTIONS_BOT, type Issue, type Repository, StandIn } from '../../../stand-in/index.js';

/** The tests bring their own entries, so that they do not change with the built-in catalog. */
export const ENTRIES = `
- slug: flux-drained
  title: The flux capacitor is drained
  errorMessage: flux capacitor %q is drained beyond repair
  documentation: It has no charge left.
  solutions: [Fit a new one.]
  area: nodeup
- slug: warp-misaligned
  title: The warp coil is misaligned
  errorMessage: warp coil %d is out of alignment
  documentation: It points the wrong way.
  solutions: [Turn it round.]
  area: addons
- slug: gremlins
  title: Gremlins were seen
  errorMessage: something gnawed through the cable again
  documentation: Many things do that.
  solutions: [Look for the first error.]
  generic: true
`;

export const FLUX = 'Error: flux capacitor "main" is drained beyond repair';
export const WARP = 'Error: warp coil 7 is out of alignment';
export const VAGUE = 'My cluster is broken after kops update cluster and it fails with an error.';
export const NEEDS_INFORMATION = 'triage/needs-information';

export const fenced = (text: string) => `\`\`\`\n${text}\n\`\`\``;

/** A bug report that lacks nothing but what `output` leaves out. */
export function fullReport(output: string, { version = '1.30.1', cloud = 'aws' } = {}) {
  const manifest = `apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: demo.example.com
spec:
  cloudProvider: ${cloud}
  kubernetesVersion: 1.26.3
  networkCIDR: 172.20.0.0/16`;
  return `kops version ${version}. I ran \`kops update cluster --yes\` and it failed.\n\n${output}\n\n${fenced(manifest)}`;
}

export const reportOf = (error: string, facts = {}) => fullReport(fenced(error), facts);

/** A fresh repository on the stand-in for each test of the file. */
export function useScene() {
  const scene = {
    github: undefined as unknown as StandIn,
    repository: undefined as unknown as Repository,

    open: (body: string, seed = {}) => scene.repository.addIssue({ title: 'Cluster update fails', body, ...seed }),

    configure: (text: string | Uint8Array) => scene.repository.setFile('.github/kops-triage.yml', text),

    /** The Action's, unless a token and a login say otherwise. */
    services({ token, ...options }: ConnectOptions & { token?: string } = {}) {
      const { github, repository } = scene;
      const octokit = new Octokit({ baseUrl: github.url, auth: token ?? github.actionsToken(repository) });
      return connect(
        octokit,
        { owner: repository.owner, repo: repository.name },
        { login: ACTIONS_BOT.login, ...options },
      );
    },

    /** Afterwards `github.requests` holds those of this triage alone. */
    triage(issue: Issue, request: Partial<IssueRequest> = {}, options: ConnectOptions & { token?: string } = {}) {
      scene.github.clearRequests();
      return triageIssue(scene.services(options), { number: issue.number, ...request });
    },

    /** An issue that has been through its first triage. */
    async triaged(body: string, seed = {}) {
      const issue = scene.open(body, seed);
      await scene.triage(issue);
      return issue;
    },
  };

  beforeEach(async () => {
    scene.github = await StandIn.start();
    scene.repository = scene.github.addRepository('example/clusters');
    scene.repository.collaborators.set('maintainer', 'write');
    scene.repository.setFile('.github/kops-triage/machines.yaml', ENTRIES);
  });
  afterEach(() => scene.github.close());
  return scene;
}

/** The text of the issue's only bot comment, apart from a reply that points to it. */
export function commentOn(issue: Issue) {
  const comments = issue.botComments.filter(({ body }) => !hasMarker('pointer', body));
  if (comments.length !== 1) throw new Error(`Expected one comment, found ${comments.length}.`);
  return comments[0].body;
}
