import { readdirSync, readFileSync } from 'node:fs';

/** The licence of every npm package that has code in these chunks of a bundle. */
export function noticesOf(chunks) {
  const bundled = chunks.flatMap((chunk) => chunk.moduleIds ?? []);
  const folders = new Set(
    bundled.flatMap((id) => /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(id)?.[0] ?? []),
  );
  return [...folders].map(noticeOf).sort().join('\n\n');
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [
    `==== ${name} ${version} (${license})`,
    ...texts.map((file) => readFileSync(`${folder}/${file}`, 'utf8')),
  ].join('\n');
}
