// A <stk-tour> that goes from page to page, with real loads and real routers, under a strict CSP.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { strictSite } from "../support/strict-site.js";
import { untilTourStep } from "../support/tour-steps.js";

const TOUR = `<stk-tour autoplay persist="seen">
  <stk-tour-step selector="#title">One</stk-tour-step>
  <stk-tour-step selector="#far" href="/second.html">Two</stk-tour-step>
  <stk-tour-step selector="#home" wait-for-click>Three</stk-tour-step>
  <stk-tour-step selector="#title">Four</stk-tour-step>
</stk-tour>`;
const FIRST = `<h1 id="title">First</h1><a href="/second.html">On</a>`;
const SECOND =
  `<h1 id="title">Second</h1><button id="far">Far</button> <a id="home" href="/page.html">Home</a>`;
const STEPS = [["One", "#title"], ["Two", "#far"], ["Three", "#home"], ["Four", "#title"]];

/** Like a framework's own links: it hears no link that it did not make. */
const ROUTER = `
  const pages = { "/page.html": document.querySelector("main").cloneNode(true), "/second.html": second.content };
  const show = () => document.querySelector("main").replaceChildren(...pages[location.pathname].cloneNode(true).childNodes);
  document.querySelector("main").addEventListener("click", (event) => {
    if (!event.target.href) return;
    event.preventDefault();
    history.pushState(null, "", event.target.href);
    setTimeout(show, 50);
  });
  addEventListener("popstate", show);`;

describe("a tour of two pages", () => {
  const site = strictSite("stk");
  const options = { css: "#far { margin-top: 200vh }", reducedMotion: "reduce" };
  site.serve("/router.js", ROUTER);
  site.serve(
    "/second.html",
    `<!doctype html><link rel="stylesheet" href="/page.css"><script type="module" src="/kit/stk.js"></script>${SECOND}${TOUR}`,
  );
  const routed = (first, second, layout) =>
    site.open(`<main>${first}</main>${layout}<template id="second">${second}</template>`, {
      ...options,
      scripts: ["/router.js", "/kit/stk.js"],
    });

  async function expectStep(number, title) {
    const [words, target] = STEPS[number - 1];
    await untilTourStep(site.page, { words, target, count: `${number} of 4` });
    assert.equal(await site.page.locator("#title").textContent(), title);
  }

  async function thereAndBack(page) {
    await expectStep(1, "First");
    const keys = [["Enter", 2], ["ArrowLeft", 1], ["Enter", 2], ["Enter", 3], ["Enter", 4]];
    for (const [key, number] of keys) {
      await page.keyboard.press(key);
      await expectStep(number, number === 2 || number === 3 ? "Second" : "First");
    }
    await page.keyboard.press("Enter");
    assert.deepEqual(
      await page.evaluate(
        () => [localStorage.seen, sessionStorage.length, document.querySelector("stk-callout")],
      ),
      ['{"version":1,"result":"done"}', 0, null],
    );
  }

  it("goes there and back by full loads, and is not given again", async () => {
    const page = await site.open(FIRST + TOUR, options);
    await thereAndBack(page);
    site.requests = [];
    await page.reload();
    await page.evaluate(() => document.querySelector("stk-tour").updateComplete);
    assert.deepEqual(site.requests.filter((path) => path.includes("runner")), []);
    assert.equal(await page.locator("stk-callout").count(), 0);
  });

  it("keeps its place through a reload and the browser's own Back", async () => {
    const page = await site.open(FIRST + TOUR, options);
    await expectStep(1, "First");
    await page.getByRole("button", { name: "Next" }).click();
    await expectStep(2, "Second");
    await page.reload();
    await expectStep(2, "Second");
    await page.goBack();
    await expectStep(1, "First");
  });

  const PLACES = {
    "in the layout": [FIRST, SECOND, TOUR],
    "on each page": [FIRST + TOUR, SECOND + TOUR, ""],
    "on the first page only": [FIRST + TOUR, SECOND, ""],
  };
  for (const [place, parts] of Object.entries(PLACES)) {
    it(`goes there and back by a router, with its tag ${place}`, async () => {
      const page = await routed(...parts);
      await thereAndBack(page);
      assert.equal(site.requests.filter((path) => path.endsWith(".html")).length, 1);
    });
  }

  it("does not mark another page's element of the same id when the reader wanders off", async () => {
    const page = await routed(...PLACES["in the layout"]);
    await expectStep(1, "First");
    await page.getByRole("link", { name: "On" }).dispatchEvent("click");
    await page.locator("#far").waitFor();
    await page.locator("[data-stk-mark]").waitFor({ state: "detached" });
    await page.goBack();
    await expectStep(1, "First");
  });
});
