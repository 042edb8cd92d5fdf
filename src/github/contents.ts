import * as z from 'zod';
import { InputError } from '../report/input-error.js';
import type { ContentGateway } from '../triage/services.js';
import { type Api, call, nullOn } from './api.js';

const permission = 'contents: read';

const folderSchema = z.array(
  z.object({ type: z.string().default('file'), path: z.string(), sha: z.string().default('') }),
);
const fileSchema = z.object({ encoding: z.string().default('base64'), content: z.string().optional() });
const contentSchema = z.union([folderSchema, fileSchema]);

const releasesSchema = z.array(
  z.object({ tag_name: z.string(), draft: z.boolean().optional(), prerelease: z.boolean().optional() }),
);

export function contentGateway(api: Api): ContentGateway {
  // With no `ref`, GitHub serves the default branch.
  function contentAt(path: string, ref?: string): Promise<z.output<typeof contentSchema> | null> {
    const segments = path.split('/').filter((segment) => segment !== '' && segment !== '.');
    if (segments.includes('..')) throw new InputError(`${path}: not a path within the repository`);
    const content = call('GET', `/contents/${segments.map(encodeURIComponent).join('/')}`, permission, { ref });
    return nullOn([404], api.read(content, contentSchema));
  }

  return {
    async read(path, ref) {
      const found = await contentAt(path, ref);
      if (found === null) return null;
      if (Array.isArray(found) || found.content === undefined) throw new InputError(`${path}: not a file`);
      if (found.encoding !== 'base64') throw new InputError(`${path}: larger than the limit of 1 MB`);
      return Buffer.from(found.content, 'base64');
    },

    async list(folder) {
      const found = await contentAt(folder);
      if (!Array.isArray(found)) return [];
      return found.filter(({ type }) => type === 'file').map(({ path, sha }) => ({ path, sha }));
    },

    async releaseTags(repository) {
      const [owner, repo] = repository.split('/');
      const latest = call('GET', '/releases', permission, { owner, repo, per_page: 50 });
      const releases = (await nullOn([404], api.read(latest, releasesSchema))) ?? [];
      return releases.filter(({ draft, prerelease }) => !draft && !prerelease).map(({ tag_name }) => tag_name);
    },
  };
}
