import { writeFile } from 'node:fs/promises';
import { format } from 'prettier';
import { configJsonSchema } from '../src/config/schema.js';

const text = await format(JSON.stringify(configJsonSchema(), null, 2), { parser: 'json', printWidth: 120 });
await writeFile(new URL('../kops-triage.schema.json', import.meta.url), text);
