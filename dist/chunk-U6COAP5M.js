import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  isRateLimit
} from "./chunk-7OX57665.js";
import {
  MissingPermissionError,
  statusOf
} from "./chunk-YGBTZ52K.js";
import {
  counted
} from "./chunk-NR5RSQ4D.js";
import {
  messageOf
} from "./chunk-HPHFF3FT.js";

// src/triage/history/survey.ts
var SPARED = { share: 0.1, calls: 100 };
var RATE_LIMIT_REASON = "GitHub's rate limit was nearly spent";
var OMISSIONS = {
  run: (count) => `${counted(count, "run")}, because`,
  log: (count) => count === 1 ? "The log of 1 failed job, because" : `The logs of ${counted(count, "failed job")}, each because`,
  reactions: () => "The reactions, because",
  "older runs": () => "Older runs, because",
  "older comments": () => "The reactions to older comments, because",
  "all runs": () => "The runs, because"
};
var Survey = class {
  /** They refuse further calls once the rate limit is near. */
  services;
  isStopped = false;
  /** By what was missed, and then by why. */
  omissions = /* @__PURE__ */ new Map();
  constructor(services) {
    this.services = services.metered(() => {
      const { remaining, limit } = this.services.history.quota() ?? { remaining: Infinity, limit: 0 };
      this.isStopped ||= remaining <= Math.min(limit * SPARED.share, SPARED.calls);
      if (this.isStopped) throw new Error(RATE_LIMIT_REASON);
    });
  }
  /** Null where GitHub or the rate limit prevents the reading. */
  async attempt(what, read) {
    try {
      return await read();
    } catch (error) {
      this.omit(what, this.explain(error));
      return null;
    }
  }
  /** The first `limit` that are wanted. Where a later page cannot be read, the `rest` is left out. */
  async take(limit, items, rest, isWanted = () => true) {
    const taken = [];
    try {
      for await (const item of items) if (isWanted(item) && taken.push(item) >= limit) break;
    } catch (error) {
      if (taken.length === 0) throw error;
      this.omit(rest, this.explain(error));
    }
    return taken;
  }
  /** `reason` completes "because ...". */
  omit(what, reason) {
    const reasons = this.omissions.get(what) ?? /* @__PURE__ */ new Map();
    this.omissions.set(what, reasons.set(reason, (reasons.get(reason) ?? 0) + 1));
  }
  get leftOut() {
    return [...this.omissions].flatMap(
      ([what, reasons]) => [...reasons].map(([reason, count]) => `${OMISSIONS[what](count)} ${reason}.`)
    );
  }
  explain(error) {
    if (isRateLimit(error)) {
      this.isStopped = true;
      return "GitHub's rate limit was met";
    }
    if (error instanceof MissingPermissionError) return `the token lacks "${error.permission}"`;
    return statusOf(error) === null ? messageOf(error).replace(/\.$/, "") : `GitHub answered ${statusOf(error) ?? 0}`;
  }
};

export {
  Survey
};
