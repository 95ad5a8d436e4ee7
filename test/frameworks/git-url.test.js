// The kit installed from a git URL: npm fetches the build's tools and builds it, with Node alone.

import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { projectWithKit, run, scratchFolder, testInstalledKit } from "../support/installed-kit.js";
import { ROOT } from "../support/root.js";

/** A repository of the working tree, so that changes are tested before they are committed. */
function commitCopy(repository) {
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  run(repository, "git", "init", "--quiet");
  run(repository, "git", "add", ".");
  run(
    repository,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-qm",
    "Copy",
  );
}

Deno.test("the kit from a git URL", async (test) => {
  using folder = scratchFolder();
  const repository = join(folder.path, "repository");
  commitCopy(repository);
  await testInstalledKit(test, projectWithKit(folder.path, `git+${pathToFileURL(repository)}`));
});
