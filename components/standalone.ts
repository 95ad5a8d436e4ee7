// `stk.standalone.js`: every element, as one classic script. The exports become the global `StkKit`.

import { parsed } from "./shared/lazy-after-parsing.ts";
import { checkPage } from "./shared/typos.ts";

export * from "./stk.ts";

if (document.readyState === "loading") parsed.then(checkPage);
