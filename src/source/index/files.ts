export interface SourceFile {
  /** From the root of the repository, with forward slashes. */
  path: string;
  /** Null for a file that was not read: see `isRead`. */
  text: string | null;
  /** Set where the file should have been read, but a partial clone lacks it. */
  absent?: true;
}

export const MODULE_FILE = 'go.mod';

const VENDORED_FOLDERS = new Set(['vendor', '_vendor', 'third_party', 'Godeps', 'node_modules']);
/** `tests`, `testdata`, `testutils`, `mocks`, `cloudmock`, `mockec2`, `fake`. */
const TEST_FOLDER = /^(?:tests?|test(?:data|ing|utils?|helpers?)|mock\w*|\w*mocks?|fakes?)$/;
/** `vpc_test.go`, `mock_aws_cloud.go`, `cloud_mock.go`, `fake_client.go`, `testing.go`. */
const TEST_FILE = /_test\.go$|^mock|_mocks?\.go$|^fakes?[_.]|_fakes?\.go$|^testing\.go$/;

export function isForeignFolder(name: string): boolean {
  return VENDORED_FOLDERS.has(name) || name.startsWith('.');
}

/** The project's own Go files. The index lists them all, since a panic can start in any of them. */
export function isListed(path: string): boolean {
  return path === MODULE_FILE || (path.endsWith('.go') && !path.split('/').some(isForeignFolder));
}

/** Of the listed files, those whose messages a user can meet. */
export function isRead(path: string): boolean {
  const folders = path.split('/');
  const name = folders.pop() ?? '';
  return !TEST_FILE.test(name) && !folders.some((folder) => TEST_FOLDER.test(folder));
}
