import { messageOf } from '@scenewise/errors';
import type { LoadOptions } from '@scenewise/sdk/node';
import { bundleProject } from './project-bundle.js';
import type { Bundle } from './project-bundle.js';
import { ProjectFiles } from './project-files.js';

/** By path, the text that answers a query. None of them rejects. */
export type ProjectRoutes = Map<string, (query: string) => Promise<string>>;

/** What the page asks about the user's project. It rejects if the project cannot be bundled now. */
export async function openProjectRoutes(project: LoadOptions): Promise<ProjectRoutes> {
  const files = new ProjectFiles();
  let built: { revision?: number; bundle: Bundle } = {
    revision: files.revision(),
    bundle: await bundleProject(project, files),
  };

  async function code(): Promise<string> {
    try {
      const revision = files.revision();
      if (revision !== built.revision)
        built = { revision, bundle: await bundleProject(project, files) };
      return built.bundle.code;
    } catch (error) {
      // The fault may be a file that is not there yet, so each request tries again.
      built = { bundle: { code: '', sourceAt: () => '' } };
      return `throw new Error(${JSON.stringify(messageOf(error))});`;
    }
  }

  function source(query: string): Promise<string> {
    const [line, column] = query.split(':').map(Number);
    return Promise.resolve(line > 0 && column > 0 ? built.bundle.sourceAt(line, column) : '');
  }

  return new Map([
    ['/project.js', code],
    ['/project-revision', () => Promise.resolve(String(files.revision()))],
    ['/project-source', source],
  ]);
}
