slug: task-duplicated
title: Two parts of the spec ask for the same resource
errorMessage: found duplicate tasks with name %q
captures: [task]
area: spec
generic: true
distinguishedBy: [task]
deterministic: true
products: [kops]
documentation: kOps planned `{task}` twice, and stopped before it changed any cloud resource.
commonSituations:
  - A list in the spec holds a value twice, such as a range in `kubernetesApiAccess` or `sshAccess`.
  - Several instance groups share a load balancer or an IAM profile, and this release does not handle that.
solutions:
  - Search the cluster and its instance groups for the value in that name, and remove the repeat.
  - 'If nothing is repeated, or the sharing is meant, this is a bug: try the latest patch release.'
filePath: upup/pkg/fi/task.go
examples:
  match:
    - 'F0310 09:23:48.622891 242 task.go:59] found duplicate tasks with name "SecurityGroupRule/https-api-elb-192.0.2.1/32": *awstasks.SecurityGroupRule'
