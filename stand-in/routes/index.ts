import type { Route } from '../server/route.js';
import { appRoutes } from './apps.js';
import { artifactRoutes } from './artifacts.js';
import { commentRoutes } from './comments.js';
import { contentRoutes } from './contents.js';
import { graphqlRoutes } from './graphql.js';
import { issueRoutes } from './issues.js';
import { jobRoutes } from './jobs.js';
import { labelRoutes } from './labels.js';
import { pullRoutes } from './pulls.js';
import { repositoryRoutes } from './repositories.js';
import { runRoutes } from './runs.js';
import { searchRoutes } from './search.js';
import { sourceRoutes } from './source.js';

export const ROUTES: readonly Route[] = [
  ...appRoutes,
  ...artifactRoutes,
  ...commentRoutes,
  ...contentRoutes,
  ...graphqlRoutes,
  ...issueRoutes,
  ...jobRoutes,
  ...labelRoutes,
  ...pullRoutes,
  ...repositoryRoutes,
  ...runRoutes,
  ...searchRoutes,
  ...sourceRoutes,
];
