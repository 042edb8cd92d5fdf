import { describe, expect, test } from '@jest/globals';
import { toReport } from '../../../src/render/report.js';
import { DEFAULT_CONFIG } from '../../../src/config/schema.js';
import { bugReport, fenced } from '../../issue/threads.js';
import { diagnose, lead, NO_IMAGE, NO_ZONE, NOT_JOINED, REFUSED } from './diagnose.js';

const replies = (...texts) => ({ comments: texts.map((text) => ['reporter', text]) });
const report = (body, options = {}) => toReport(diagnose(body, options), DEFAULT_CONFIG);

describe('the questions', () => {
  test.each([
    'Solved, thanks!',
    'Solved! For anyone else who hits this: the nodes could not reach S3 because the policy was too strict.',
    'Figured it out: the NAT gateway had been deleted. Recreated it and all nodes joined.',
    'Thanks, the nodes are joining now.',
    'Can confirm this is no longer an issue with 1.31.0.',
    "We're back up and running. Root cause was an expired certificate on our side.",
    'Turned out to be a missing route. Nothing to do with kops.',
    'No more errors after upgrading, thanks.',
    'That worked, thank you.',
    'Never mind, it was our firewall.',
    'It’s working now after I opened the port.',
    'The nodes failed because of our NAT gateway. I replaced it and that fixed the problem.',
    'Same error at first. A new image solved it.',
    'I figured it out. This can be closed.',
    'Opened the port, and all nodes are Ready since.',
    'Solved, but I do not know why.',
    'Please ignore, all is back to normal.',
    'I was able to resolve this by changing the AMI.',
    'My bad, I had the wrong security group.',
    'It is working after I recreated the cluster.',
    'I can no longer reproduce this.',
    '/close',
    'Fixed it by adding a route to the NAT gateway.',
    'Works now after a restart.',
    'With the new AMI it works now 🎉',
    'Turned out to be our NAT gateway. Closing.',
    'closing',
    'I changed the AMI and it worked.',
    'Upgrading to 1.30.4 resolved it.',
    'I got it working by adding a route.',
    'Thanks, that did the trick!',
    'Thanks for the link, it worked.',
    'The issue has been resolved, the error was ours.',
    'Solved by a new route. Here is the manifest that works.',
    'Problem solved. I also fixed the title.',
    'Feel free to close this.',
    'Everything is fine now, sorry for the noise.',
    'Turned out to be a firewall rule on our side. Feel free to close.',
    'Root cause was an expired proxy password. All nodes joined.',
    'Solved. The nodes were stuck because the NAT gateway had no route.',
    'The logs showed a 403 from our proxy. Allowing the bucket fixed it.',
  ])('stop at "%s"', (text) => {
    expect(diagnose(NOT_JOINED, replies(text))).toMatchObject({ solved: true, missing: [], followUps: [] });
  });

  test.each([
    'Still not solved.',
    'Thanks. It works with 1.29.2.',
    "This isn't fixed.",
    'Is this fixed in the next release?',
    'I hope it is fixed soon.',
    'It worked last week.',
    'I thought it was fixed.',
    'The name is resolved to the right address.',
    'That is fixed, but the nodes do not join.',
    'Still no nodes, though the DNS part is fixed.',
    'It works now and then.',
    'Nothing fixed it.',
    'That is sorted. The machines start, but no worker shows up.',
    'Please do not close this.',
    'I will close this if nobody answers.',
    'I was not able to resolve this.',
    'I cannot confirm that it works.',
    'My bad, I pasted the wrong log.',
    'I fixed the formatting of the logs above.',
    'Sorry, I fixed the link to the gist.',
    'I fixed the typo in the title.',
    'Fixed the indentation, sorry for the noise.',
    'The link was broken. It works now.',
    'The formatting was off, I fixed it.',
    'SSH works now, I will get the logs tomorrow.',
    'That worked, thanks. I will post the logs tomorrow.',
    'The bastion is up now.',
    'The control plane is up and running now, the workers do not join.',
    'The cluster is up now, the workers do not join.',
    'It works now on staging.',
    'On 1.29, it works.',
    'I ran curl on the node and it works.',
    'With calico it works as expected.',
    'Never mind my last comment, wrong cluster.',
    'I resolved the DNS name with dig and it gives the right address.',
    'The name is resolved correctly.',
    'Has anyone solved this',
    'Anyone found a solution',
    'Did you get it working',
    'Someone on Slack solved it with a new AMI.',
    'A reboot fixes it for a few minutes.',
    'A reboot only fixes it temporarily.',
    'My mistake, I am on 1.30.2 not 1.30.1.',
    'My bad, I forgot to say that we use a proxy.',
    'I got further.',
    'I fixed that. Nothing changed.',
    'Fixed that, thanks. The nodes do not join.',
    'It was working after the last upgrade.',
    'The SSH problem is gone.',
    'The instance is gone.',
    'I no longer see the machines in the console.',
    'Closing the port changed nothing.',
    'It is too early to close this.',
    'I fixed it by hand on one node, the other 12 are down',
    'Problem solved... for about 10 minutes. Then the nodes dropped out again.',
    'Fixed it by terminating the instance, happens on every scale-up though',
    'That issue was fixed, mine is different',
    'Solved! Well, the masters at least.',
    'Fixed. Workers remain absent.',
    'The remaining nodes are down. Fixed it by rebooting.',
    'If I restart kubelet, it works again.',
    'A reboot fixes it.',
    'Thanks for looking. All nodes are Ready.',
    'I will close this after I have verified the fix.',
  ])('go on at "%s"', (text) => {
    expect(diagnose(NOT_JOINED, replies(text)).missing).toContain('manifest');
  });

  test('stop where the reporter wants the issue closed, which does not make it solved', () => {
    const verdict = diagnose(
      NOT_JOINED,
      replies("It still fails, but we have moved to another tool. Let's close this."),
    );
    expect([verdict.solved, verdict.missing, verdict.followUps]).toEqual([undefined, [], []]);
  });

  test('stop at a title that is marked as solved', () => {
    expect(diagnose(NOT_JOINED, { title: '[SOLVED] Nodes do not join' })).toMatchObject({ solved: true, missing: [] });
  });

  test('leave out logs that the reporter does not have', () => {
    expect(diagnose(NOT_JOINED, replies('It was terminated, so I have no logs.')).followUps).toEqual([]);
  });

  test('stop at an edit that says so, but not at what someone else says', () => {
    expect(diagnose(`${NOT_JOINED}\nEDIT: solved by a new route`).missing).toEqual([]);
    expect(diagnose(NOT_JOINED, { comments: [['bystander', 'Solved for me.']] }).missing).toContain('manifest');
  });

  test('go on where "Fixed." answers a request to mend the post', () => {
    const comments = [
      ['helper', 'Could you fix the formatting?'],
      ['reporter', 'Fixed.'],
    ];
    expect(diagnose(NOT_JOINED, { comments }).solved).toBeUndefined();
  });

  test.each([
    [[`That worked, thanks.\n${fenced(NO_IMAGE)}`], 'no-image'],
    [[`SSH works now. Here is the log:\n${fenced(NO_IMAGE)}`], 'no-image'],
    [[`${fenced(NO_IMAGE)}\nSorry, fixed the formatting.`], 'no-image'],
    [['Solved!', fenced(NOT_JOINED)], 'not-joined'],
  ])('go on where %j shows an error', (texts, slug) => {
    expect([diagnose(NOT_JOINED, replies(...texts)).solved, lead(NOT_JOINED, replies(...texts))?.slug]).toEqual([
      undefined,
      slug,
    ]);
  });

  test('outlast a word of thanks, and come back with the trouble', () => {
    expect(diagnose(NOT_JOINED, replies('Solved!', 'Thanks again.')).missing).toEqual([]);
    expect(diagnose(NOT_JOINED, replies('Solved!', 'Spoke too soon.')).missing).toContain('manifest');
    expect(diagnose(NOT_JOINED, replies('Solved!', 'The nodes dropped out overnight.')).missing).toContain('manifest');
  });

  test.each([
    ["I can't share the manifest, sorry.", ['kops-version'], 1],
    ['Posting our manifest is not an option.', ['kops-version'], 1],
    ['Our cluster spec is confidential.', ['kops-version'], 1],
    ['I am not allowed to post logs, but I can send the manifest tomorrow.', ['kops-version', 'manifest'], 0],
    ["My employer doesn't allow me to make that public.", ['kops-version'], 0],
    ["Sorry, I can't share any of that.", ['kops-version'], 0],
    ['I have deleted the cluster meanwhile.', ['kops-version'], 0],
    ["I don't have access to that cluster any more.", ['kops-version'], 0],
    ['Our security team does not allow sharing the cluster spec.', ['kops-version'], 1],
    ['Sorry, the manifest is private.', ['kops-version'], 1],
    ['We are prohibited from posting the config.', ['kops-version'], 1],
    ['It is against our policy to share the manifest.', ['kops-version'], 1],
    ['The manifest contains customer data.', ['kops-version'], 1],
    ['The machines get terminated before I can get any logs.', ['kops-version', 'manifest'], 0],
    ['I am unable to collect the nodeup logs.', ['kops-version', 'manifest'], 0],
    ['The logs are already gone.', ['kops-version', 'manifest'], 0],
    ['The topology in the manifest is private.', ['kops-version', 'manifest'], 1],
    ['Our config is private DNS with a bastion.', ['kops-version', 'manifest'], 1],
    ['The spec does not allow shared subnets.', ['kops-version', 'manifest'], 1],
    ['I cannot get the nodes to join with this manifest either.', ['kops-version', 'manifest'], 1],
    ['I no longer have the cluster, it was deleted, so no logs.', ['kops-version'], 0],
    ['We tore the cluster down last week.', ['kops-version'], 0],
    ['I don’t have that cluster anymore.', ['kops-version'], 0],
    ["The cluster doesn't exist any more.", ['kops-version'], 0],
    ['I no longer have the cluster spec.', ['kops-version'], 1],
    ['I deleted the cluster and created it again.', ['kops-version', 'manifest'], 1],
    ['The cluster was deleted and recreated, with the same result.', ['kops-version', 'manifest'], 1],
    ['I deleted the cluster autoscaler.', ['kops-version', 'manifest'], 1],
    ['journalctl shows nothing: `-- No entries --`.', ['kops-version', 'manifest'], 0],
    [fenced('$ sudo journalctl -u kops-configuration.service', '-- No entries --'), ['kops-version', 'manifest'], 0],
    ['The journal is empty on that machine.', ['kops-version', 'manifest'], 0],
    [fenced('$ sudo journalctl -u kubelet', '-- No entries --'), ['kops-version', 'manifest'], 1],
    ['The journal shows nothing useful.', ['kops-version', 'manifest'], 1],
    ["I don't have time today.", ['kops-version', 'manifest'], 1],
  ])('leave out what "%s" rules out', (text, missing, followUps) => {
    const diagnosis = diagnose(`On AWS:\n${NOT_JOINED}`, replies(text));
    expect([diagnosis.missing, diagnosis.followUps.length]).toEqual([missing, followUps]);
  });

  test("take a refusal under the template's question for its answer", () => {
    const body = bugReport({ cloud: 'aws', happened: NOT_JOINED, manifest: 'cant share sorry' });
    expect(diagnose(body).missing).toEqual(['kops-version']);
  });
});

describe('an error that the reporter calls fixed', () => {
  test.each([
    [
      'by name',
      `${NO_ZONE}\n${NOT_JOINED}`,
      ['The hosted zone error is fixed, but the machines still do not join.'],
      'not-joined',
    ],
    ['with no new error to show', NO_ZONE, ['That one is solved, but now the pods crash.'], undefined],
    [
      'in the first post',
      `${fenced(NO_ZONE)}\nI fixed that with a new zone. Then:\n${fenced(NOT_JOINED)}`,
      [],
      'not-joined',
    ],
    ['in the sentence that quotes the next', NO_ZONE, [`Fixed, now I get \`${NO_IMAGE}\``], 'no-image'],
    ['where nothing else is wrong', NO_ZONE, ['Solved, thanks.'], undefined],
  ])('does not lead: %s', (_, body, texts, slug) => {
    expect(lead(body, replies(...texts))?.slug).toBe(slug);
  });

  test('keeps its advice in the comment, folded, once all is solved', () => {
    expect(report(NO_ZONE, replies('Solved, thanks.')).comment).toMatch(
      /^\*\*The reporter says that this is solved[^]*<details>[^]*What it means/,
    );
  });

  test.each([
    ['where it is shown again', [`I fixed the zone but it fails:\n${fenced(NO_ZONE)}`]],
    ['where something else was fixed', ['I fixed the typo in my script, but I get the same error.']],
    ['where something else works', ['SSH works now, but the nodes do not join.']],
    ['where it came back', ['That is fixed, but now the pods crash.', 'The first one is back.']],
  ])('leads %s', (_, texts) => {
    expect(lead(NO_ZONE, replies(...texts))?.slug).toBe('no-zone');
  });

  test.each([
    'That fixed it, thanks. Unfortunately an hour later the nodes went NotReady again.',
    'That worked, but now they are down again.',
    'Solved. Sadly it came back.',
    'That fixed it, but only on one node, the others do not join.',
    'The hosted zone error was fixed, but today it returned.',
  ])('keeps the diagnosis at "%s"', (text) => {
    const slugs = [NOT_JOINED, NO_ZONE].map((body) => lead(body, replies(text))?.slug);
    expect(slugs).toEqual(['not-joined', 'no-zone']);
  });

  test('leaves a symptom standing unless the trouble is now another', () => {
    expect(lead(NOT_JOINED, replies('That is fixed, but no worker shows up.'))?.slug).toBe('not-joined');
    expect(lead(NOT_JOINED, replies('That is fixed, but now the pods crash.'))?.slug).toBeUndefined();
  });
});

describe("another person's error", () => {
  const body = `kops version 1.30.1\n${NOT_JOINED}`;
  const CAUSE = 'Error: etcd has no volume to mount';
  const from = (text, author = 'bystander') => ({ comments: [[author, text]] });

  test("leads as theirs where it explains the reporter's symptom, and changes no fact or question", () => {
    const [alone, helped] = [diagnose(body), diagnose(body, from(`kops version 1.22.3 on GCE\n${fenced(CAUSE)}`))];
    expect(helped.findings[0]).toMatchObject({ evidence: { author: 'bystander' }, explains: { slug: 'not-joined' } });
    expect({ ...helped, findings: helped.findings.slice(1) }).toEqual(alone);
  });

  test('is offered where it stops a machine from booting, as a listed cause of the symptom does', () => {
    expect(lead(body, from(fenced('Error: the package is not in the archive')))?.slug).toBe('no-package');
  });

  test.each([
    ['1.24.1', 'not-joined'],
    ['1.26.1', 'old-distro'],
    ['1.30.1', 'not-joined'],
  ])("is offered as a known bug only where the reporter's kOps may have it: %s", (version, slug) => {
    const options = from(fenced('Error: the distro is unknown to nodeup'));
    expect(lead(`kops version ${version}\n${NOT_JOINED}`, options)?.slug).toBe(slug);
  });

  test.each([
    ['@bystander I checked, I do not have that error, my nodeup log ends with success.', 'not-joined'],
    [`> ${CAUSE}\n\nThat is not my error.`, 'not-joined'],
    ['I’m not seeing this on my machines.', 'not-joined'],
    ['No such line here.', 'not-joined'],
    ['Yours looks like a separate issue, please open your own.', 'not-joined'],
    ["That doesn't appear in our journal.", 'not-joined'],
    ['Thanks, I will check tomorrow.', 'no-volume'],
    ['Yes, I see that too.', 'no-volume'],
    ['I do not have the logs at hand.', 'no-volume'],
    ["I haven't had a chance to look.", 'no-volume'],
    ['The nodes still do not join.', 'no-volume'],
  ])('gives way or not to the reply %j', (text, slug) => {
    expect(
      lead(body, {
        comments: [
          ['bystander', fenced(CAUSE)],
          ['reporter', text],
        ],
      })?.slug,
    ).toBe(slug);
  });

  test('is offered after a denial of something else', () => {
    expect(
      lead(body, {
        comments: [
          ['reporter', 'That is not my error.'],
          ['bystander', fenced(CAUSE)],
        ],
      })?.slug,
    ).toBe('no-volume');
  });

  test.each([
    ['does not explain it', body, from(fenced(NO_IMAGE))],
    ['is another symptom', body, from(fenced(REFUSED))],
    ['is only suggested', body, from('Do you see `etcd has no volume to mount` anywhere in the log of your machines?')],
    ["is a bot's", body, from(fenced(CAUSE), 'helper[bot]')],
    ['meets a cause of their own', NO_ZONE, from(fenced(CAUSE))],
  ])('is passed over where it %s', (_, text, options) => {
    expect(diagnose(text, options).findings).toEqual(diagnose(text).findings);
  });
});

describe('what is no bug of kOps', () => {
  test.each([
    ['docs: broken link on the karpenter page', 'It gives a 404.'],
    ['[Docs bug] the bucket command', 'It fails.'],
    ['The upgrade guide is out of date', 'It fails to mention reconcile.'],
    ['Typo in an error message', '/kind bug\nIt says "clsuter".'],
    ['CVE-2024-45337 in x/crypto', 'The scan fails our pipeline.'],
    ['Update Calico to 3.28', 'Pods fail to start with the present one.'],
    ['Best way to restore after a master fails', 'Looking for advice.'],
    ['TestMinimal is flaky', 'It failed twice.'],
    ['Release 1.36.1 tracking', '- [ ] fix the failing job'],
    ['Left to do for IPv6', '- [ ] fix the failing job\n- [x] DNS'],
    ['Autoscaling not working', 'I want my nodes to scale with the load. Can anyone help?'],
    ['EKS nodes never join', 'eksctl create nodegroup fails.'],
  ])('gets no question and no kind/bug: %s', (title, body) => {
    const { missing, followUps, labels, kind } = report(body, { title });
    expect(kind).toBeDefined();
    expect([missing, followUps, labels.includes('kind/bug')]).toEqual([[], [], false]);
  });

  test.each([
    ['Nodes never join when following the guide', 'The page is the one for AWS.'],
    ['Update fails', '- [x] I have searched the issues\n- [x] I use a supported release\nIt hangs.'],
  ])('is told from a bug: %s', (title, body) => {
    expect(report(body, { title }).labels).toEqual(expect.arrayContaining(['kind/bug', 'triage/needs-information']));
  });
});

describe('a feature request with a known error', () => {
  test.each([
    [{ role: 'cause' }, `/kind feature\nToday it fails:\n${fenced(NO_IMAGE)}`],
    [{ role: 'harmless', quoted: true }, `/kind feature\nLook images up by name.\n${fenced(NO_IMAGE)}`],
    [{ role: 'harmless', quoted: true }, `/kind feature\nIt should return an error:\n${fenced(NO_IMAGE)}`],
  ])('gets its entry, as %j, and no question', (part, body) => {
    expect(report(body)).toMatchObject({
      kind: 'feature',
      findings: [{ slug: 'no-image', ...part }],
      missing: [],
      comment: expect.stringContaining('What it means.'),
    });
  });
});
