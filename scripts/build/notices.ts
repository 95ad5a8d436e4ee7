// Collects the licence of every package that has code in the bundles.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const PACKAGE_FOLDER = /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** `modules` are the paths of the bundled files. */
export async function thirdPartyNotices(modules: Iterable<string>): Promise<string> {
  const folders = new Set([...modules].flatMap((id) => PACKAGE_FOLDER.exec(id.replaceAll("\\", "/")) ?? []));
  const notices = new Set(await Promise.all([...folders].map(noticeOf)));
  return ["# Third-party notices\n\nThe files in this folder include code from these packages.\n"]
    .concat([...notices].sort()).join("\n");
}

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license, repository } = JSON.parse(
    await readFile(join(folder, "package.json"), "utf8"),
  );
  const file = (await readdir(folder)).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to copy.`);
  const text = (await readFile(join(folder, file), "utf8")).trim();
  const source = repository ? `Source: ${(repository.url ?? repository).replace(/^git\+/, "")}\n\n` : "";
  return `## ${name} ${version} (${license})\n\n${source}\`\`\`text\n${text}\n\`\`\`\n`;
}
