import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  inSession,
  issueAddress,
  notFound,
  runAddress
} from "./chunk-TFWFN3H7.js";
import "./chunk-MZLEIKER.js";
import {
  printReport
} from "./chunk-PRQMRJ7M.js";
import "./chunk-N7Y5N3YZ.js";
import {
  printProblem
} from "./chunk-22QW7DC7.js";
import {
  emptyReport
} from "./chunk-UGKDL53T.js";
import "./chunk-F2ACJWH7.js";
import "./chunk-6IQDNANC.js";
import {
  Examiner,
  STATUSES,
  examineIssue,
  findExemption
} from "./chunk-JZJYKJY5.js";
import {
  failureTitle,
  maintainerHasReplied
} from "./chunk-7OX57665.js";
import "./chunk-SLJYQ4GD.js";
import "./chunk-V3OX2ZQB.js";
import "./chunk-GF7TD7TH.js";
import "./chunk-ZDVBIUDW.js";
import "./chunk-YGBTZ52K.js";
import "./chunk-WX7T47GB.js";
import "./chunk-XNYYMGFK.js";
import "./chunk-CONQXB4L.js";
import "./chunk-D4LTHJ5K.js";
import "./chunk-QQYKS5CQ.js";
import "./chunk-VARBXDLM.js";
import "./chunk-GPEOPEA5.js";
import "./chunk-DXAZIEK7.js";
import "./chunk-TRL7H3AA.js";
import "./chunk-GHFQRS2I.js";
import "./chunk-UAW2Z6V3.js";
import "./chunk-IKRXFIRY.js";
import "./chunk-GSFXRQP5.js";
import "./chunk-T2YV2W5O.js";
import "./chunk-IUSS6ADL.js";
import "./chunk-ZXN7GWLI.js";
import "./chunk-VYBA6FNV.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-JF6W3Y5L.js";
import "./chunk-CVQLU2OB.js";
import {
  toReport
} from "./chunk-773TRMBG.js";
import "./chunk-QM4KJLLD.js";
import "./chunk-RL4GPGT5.js";
import "./chunk-XKYKV3G5.js";
import "./chunk-QZGRQ5JO.js";
import "./chunk-6X3JBRAC.js";
import "./chunk-RD743SFB.js";
import "./chunk-SV4GLOHN.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-PV6UBUGC.js";
import "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-NR5RSQ4D.js";
import {
  redactAll
} from "./chunk-IQOGXMDR.js";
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
