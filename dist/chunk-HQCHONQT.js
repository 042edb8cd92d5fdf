import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/plan/issues/status.ts
var STATUSES = {
  commented: "There is something to say, and no comment yet.",
  edited: "The comment needs an update.",
  withdrawn: "There is nothing left to say.",
  unchanged: "The comment is up to date.",
  silent: "There is nothing useful to say.",
  "other-writer": "Another installation of kops-triage keeps the comment.",
  "maintainer-replied": "A maintainer has replied already.",
  backlog: "The issue is not new, and nobody asked for a triage.",
  muted: "The issue is muted.",
  disabled: "The configuration switches the triage of issues off.",
  gone: "There is no such issue.",
  "pull-request": "It is a pull request.",
  bot: "A bot opened the issue.",
  closed: "The issue is closed.",
  locked: "The issue is locked."
};

export {
  STATUSES
};
