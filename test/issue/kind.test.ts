import { describe, expect, test } from '@jest/globals';
import { classifyIssue } from '../../src/issue/kind.js';
import { identifyProduct } from '../../src/issue/product.js';
import { account, bugReport } from './threads.js';

const kind = (title, body, context = {}) =>
  classifyIssue(account(body, { title }), { labels: [], showsError: false, ...context });

describe('the kind of an issue', () => {
  test.each([
    ['Bastion flavor', '/kind feature\nIt fails without one.', 'feature'],
    ['Bastion flavor', '1. Describe IN DETAIL the feature/behavior/change you would like to see.\nA flag', 'feature'],
    ['[Feature request] IPv6', 'As the title says.', 'feature'],
    ['Rolling-update: option to skip a node', 'Some pods cannot be evicted.', 'feature'],
    ['Templates for manifests', 'It would be really nice to have them.', 'feature'],
    ['Support for ARM', '/kind bug\nIt would be great to run on it.', 'feature'],
    ['Need a way to tag subnets', 'Our policy fails without tags.', 'feature'],
    ['Warn when an update fails', 'Users do not notice.', 'feature'],
    ['kops get should print JSON', 'Scripts cannot parse the table.', 'feature'],
    ['kops delete should not remove my VPC', 'It is gone.', 'bug'],
    ['Validate cluster hangs', 'It prints nothing.', 'bug'],
    ['How do I rotate the CA?', '/kind bug\nI found no page on it.', 'support'],
    ['Private bucket', 'Hi, can I use one?', 'support'],
    ['Key pairs', 'I looked in the bucket. Where are they kept?', 'support'],
    ['Nodes do not join', 'They never come up. Any ideas?', 'bug'],
    ['Support for ARM is broken', 'It stopped last week.', 'bug'],
    ['Add a subnet', bugReport({ happened: 'It hangs.', expected: 'It would be nice if it finished.' }), 'bug'],
    ["The record doesn't change", 'Did I miss something?', 'bug'],
    ['Subnet tags', 'The tags are fixed today. We could take them from the spec.', 'feature'],
    ['Volume size', 'Our volumes have 20 GB. How can that be changed?', 'support'],
    ['Volume size', 'Our volumes fill up. How can I fix this? The nodes crash.', 'bug'],
    ['Why are my rules deleted?', 'This used to work.', 'bug'],
    ['Allow nodes to join with IPv6', 'None of our nodes join any more.', 'bug'],
    ['Allow nodes to join with IPv6', 'Nodes do not join without IPv4.', 'feature'],
    ['Proposal: do not hang', 'It hangs. It worked in the last release.', 'bug'],
    ['Labels', 'Nodes lose their labels at a reboot. Any plans to fix this?', 'bug'],
    ['Bastion address', 'I want a static one, please advise how to give it a fixed IP.', 'support'],
    ['Node hung at boot', 'It never joined. Tell me what would be useful from it.', 'bug'],
    ['Oracle Cloud', 'Any plans to add it?', 'feature'],
    ['Deletion protection', 'One key press is enough today.\nProposal: a field that forbids it.', 'feature'],
    ['Bug', bugReport(), 'bug'],
  ])('follows from the title "%s" and its body', (title, body, expected) => {
    expect(kind(title, body)).toBe(expected);
  });

  test('is a bug where a wish comes with error output', () => {
    expect(kind('Support for m5.8xlarge', 'Please add it.', { showsError: true })).toBe('bug');
  });

  test('is a feature where the wish is for the wording of that output', () => {
    expect(kind('Improve the error message for zones', 'It names no zone.', { showsError: true })).toBe('feature');
    expect(kind('Switch to Cilium fails with an error message', '', { showsError: true })).toBe('bug');
  });

  test("follows a person's label", () => {
    expect(kind('Nodes do not join', bugReport({ happened: 'Nothing' }), { labels: ['kind/support'] })).toBe('support');
  });
});

describe('the product', () => {
  test.each([
    ['My nodes do not join', 'kops', null],
    ['Our EKS nodes do not join; kops had no such trouble. EKS 1.25.', 'other', 'eks'],
    ['kubeadm join hangs', 'other', 'kubeadm'],
    ['A k3s agent hangs', 'other', null],
    ['ipamd assigns no address', 'other', null],
    ['I ran kops update cluster with the EKS image from the EKS page', 'kops', 'kops'],
    ['Please offer node pools like GKE does', 'kops', null],
    [bugReport({ happened: 'aws-node crashes' }), 'kops', 'kops'],
  ])('of report %# follows the tool that is most in evidence', (body, product, installer) => {
    expect(identifyProduct(account(body), null)).toEqual({ product, installer });
  });
});
