import type { OptionSummary } from '@scenewise/sdk';
import type { JsonFlag, ProjectFlags } from '../flags.js';
import { print, printJson, table } from '../output.js';
import { openProject } from '../project.js';

export async function plugins(flags: ProjectFlags & JsonFlag): Promise<void> {
  const extensions = (await openProject(flags)).extensions();
  let heading: string | undefined;
  for (const extension of extensions) {
    if (flags.json) {
      await printJson(extension);
      continue;
    }
    const { point, name, description, threshold, options } = extension;
    if (point !== heading) await print(...(heading ? [''] : []), (heading = point));
    const title = `  ${name}${threshold === undefined ? '' : ` (threshold ${threshold})`}: ${description}`;
    await print(title, ...table(options.map(rowOf)).map((row) => `      ${row}`));
  }
}

function rowOf(option: OptionSummary): string[] {
  const value = option.default === undefined ? '' : ` = ${JSON.stringify(option.default)}`;
  return [option.name + value, option.description ?? ''];
}
