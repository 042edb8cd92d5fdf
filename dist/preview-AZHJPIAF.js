import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  inSession,
  issueAddress,
  notFound,
  runAddress
} from "./chunk-RN3HBPZQ.js";
import "./chunk-WQ7FNXXM.js";
import {
  printReport
} from "./chunk-2PYN3CMM.js";
import "./chunk-4R7CGV7I.js";
import {
  printProblem
} from "./chunk-PANEDFSC.js";
import {
  emptyReport
} from "./chunk-4YKM6QJC.js";
import "./chunk-GN4KYPDT.js";
import "./chunk-Z7XIX4W6.js";
import {
  Examiner,
  STATUSES,
  examineIssue,
  findExemption
} from "./chunk-XAAE6BKO.js";
import {
  failureTitle,
  maintainerHasReplied
} from "./chunk-DD7F2L2H.js";
import "./chunk-SLJYQ4GD.js";
import "./chunk-RVWSF5PB.js";
import "./chunk-GF7TD7TH.js";
import "./chunk-ZDVBIUDW.js";
import "./chunk-XDYID6UW.js";
import "./chunk-WX7T47GB.js";
import "./chunk-XNYYMGFK.js";
import "./chunk-CONQXB4L.js";
import "./chunk-NLZKN5G2.js";
import "./chunk-LPIFX4KO.js";
import "./chunk-KRVXSKRC.js";
import "./chunk-GPEOPEA5.js";
import "./chunk-IMQXZKS2.js";
import "./chunk-TRL7H3AA.js";
import "./chunk-QHZ265XY.js";
import "./chunk-MVYO53ZH.js";
import "./chunk-IKRXFIRY.js";
import "./chunk-GSFXRQP5.js";
import "./chunk-YRZNO6ER.js";
import "./chunk-MEOUD5DL.js";
import "./chunk-ZXN7GWLI.js";
import "./chunk-7EBDWZXR.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-AT6RQPMV.js";
import {
  toReport
} from "./chunk-EJFVBPWO.js";
import "./chunk-FO2VCBCA.js";
import "./chunk-K7F7OZGK.js";
import "./chunk-DTVSF7ZF.js";
import "./chunk-QZGRQ5JO.js";
import "./chunk-6X3JBRAC.js";
import "./chunk-DEE2DZ5I.js";
import "./chunk-SV4GLOHN.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-HJCJK3MM.js";
import "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-IVEKAC6B.js";
import {
  redactAll
} from "./chunk-ZYIJ32CF.js";
import "./chunk-P7YDR4YT.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import {
  InputError
} from "./chunk-HPHFF3FT.js";
import "./chunk-F2OZ4THU.js";
import "./chunk-V4RWK56N.js";

// src/cli/preview.ts
async function previewIssue(url, options) {
  const { number, ...address } = issueAddress(url);
  return inSession(address, options, async ({ services, settings }) => {
    const issue = await services.issues.get(number);
    if (!issue) throw notFound(url);
    const comments = await services.comments.list({ type: "issue", number });
    const { report, warnings } = await examineIssue(services, settings, number, { ...issue, comments });
    warnings.forEach(printProblem);
    const replied = maintainerHasReplied({ issue, comments, commands: [] });
    const reason = findExemption(issue) ?? (replied ? "maintainer-replied" : null);
    if (reason) printProblem(`The bot would start no comment here. ${STATUSES[reason]}`);
    printReport(report, options.format);
  });
}
async function previewRun(url, options) {
  const { runId, attempt, jobId, ...address } = runAddress(url);
  return inSession(address, options, async ({ services, settings }) => {
    const run = await services.runs.run(runId, attempt);
    if (!run) throw notFound(url);
    const examiner = new Examiner(services, settings);
    const failures = await (jobId === void 0 ? examiner.examine(run, null) : examineJob(examiner, run, jobId, url));
    const [first, ...others] = redactAll(failures);
    if (first && !first.explanation.verdict) throw new InputError(`${url}: ${failureTitle(first)}`);
    if (!first) printProblem("No job has failed.");
    for (const other of others) {
      printProblem(`Also in ${other.jobs.map(({ name }) => name).join(", ")}: ${failureTitle(other)}`);
    }
    const verdict = first?.explanation.verdict;
    printReport(verdict ? toReport(verdict, settings.config) : redactAll(emptyReport("log")), options.format);
  });
}
async function examineJob(examiner, run, id, url) {
  for (let attempt = run.attempt; attempt > 0; attempt--) {
    const job = (await examiner.jobs({ ...run, attempt })).find((candidate) => candidate.id === id);
    if (!job) continue;
    if (job.conclusion === null) throw new InputError(`${url}: the job is still running, so it has no log yet`);
    if (job.conclusion === "success" || job.conclusion === "skipped") return [];
    return examiner.accept(run, null, [await examiner.readJob({ ...run, attempt }, job)]);
  }
  throw notFound(url);
}
export {
  previewIssue,
  previewRun
};
