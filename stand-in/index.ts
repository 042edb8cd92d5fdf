export { runAction, type ActionResult, type ActionStep } from './action-process.js';
export { appEnvironment, AppProcess } from './app-process.js';
export { packTarball, packTar, packZip, type Files } from './archives.js';
export type { ProwJob, ProwJobSeed } from './cloud-storage.js';
export { StandIn } from './github.js';
export { LoopbackProxy } from './proxy.js';
export { isRedisInstalled, RedisServer } from './redis-server.js';
export { seededRandom } from './seeded-random.js';
export type { Fault } from './server/faults.js';
export type { RequestRecord } from './server/request-record.js';
export { ACTIONS_BOT } from './state/actor.js';
export { READ_ONLY, READ_WRITE, type GitHubApp, type Installation, type Permissions } from './state/app.js';
export { historyOf } from './state/history.js';
export type { Comment, Issue } from './state/issue.js';
export { shaOf, type Pull, type Repository } from './state/repository.js';
export type { Job, JobSeed, Run } from './state/run.js';
export { until } from './until.js';
export {
  commentEvent,
  deliver,
  issueEvent,
  runEvent,
  signedDelivery,
  statusEvent,
  webhookEvent,
  type WebhookEvent,
} from './webhooks.js';
