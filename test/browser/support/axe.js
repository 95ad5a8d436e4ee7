// Runs axe on a part of the page.

import { expect } from "@open-wc/testing";

export async function expectAccessible(element) {
  await import("../../../node_modules/axe-core/axe.min.js");
  const { violations } = await globalThis.axe.run(element);
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect(found, "what axe found").to.deep.equal([]);
}
