// Takes the five-step tour of the VitePress app as a reader would, on a desktop and on a phone.

import assert from "node:assert/strict";
import { complaintsOf } from "../support/built-site.js";
import { untilTourStep } from "../support/tour-steps.js";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const READERS = [
  { input: "mouse", screen: { ...DESKTOP, colorScheme: "light" } },
  { input: "keyboard", screen: { ...DESKTOP, colorScheme: "dark" } },
  { input: "touch", screen: { ...PHONE, colorScheme: "dark" } },
];

const STEPS = [
  { words: "Shall I", path: "/tour/" },
  { words: "back to the start", target: ".VPNavBarTitle a", path: "/tour/" },
  { words: "this command", target: ".language-sh", heading: "#install", path: "/tour/" },
  { words: "Your turn", target: "#open", heading: "#deploy", path: "/tour/deploy" },
  { words: "Name your site", target: "#site-name", heading: "#deployment h3", path: "/tour/deploy" },
];

/** `look` is called with the page and the number of each step that is shown. */
export async function takeTour(browser, url, { input, screen }, look) {
  const page = await browser.newPage(screen);
  const complaints = complaintsOf(page);
  await page.addInitScript(() => {
    globalThis.results = [];
    addEventListener("stk-tour-finished", ({ detail }) => results.push(detail.result));
    for (const name of ["stk-warning", "stk-error"]) {
      addEventListener(name, ({ detail }) => console.error(detail.message));
    }
  });
  const press = (name, key = "Enter") => {
    const button = page.getByRole("button", { name, exact: true });
    return input === "keyboard"
      ? page.keyboard.press(key)
      : input === "touch"
      ? button.tap()
      : button.click();
  };
  const expectStep = async (number) => {
    const { path, ...step } = STEPS[number - 1];
    await untilTourStep(page, { ...step, count: `${number} of 5` });
    assert.equal(new URL(page.url()).pathname.replace(".html", ""), path);
    await look?.(page, number);
  };

  await page.goto(new URL("tour/", url).href);
  await page.evaluate(() => globalThis.isFirstLoad = true);
  await expectStep(1);
  const presses = [["Next", 2], ["Next", 3], ["Next", 4], ["Back", 3], ["Next", 4], ["New deployment", 5]];
  for (const [name, number] of presses) {
    await press(name, name === "Back" ? "ArrowLeft" : "Enter");
    await expectStep(number);
  }
  await press("Done");
  await page.locator("stk-callout").waitFor({ state: "detached" });
  assert.deepEqual(
    await page.evaluate(() => [results, isFirstLoad, document.querySelector("#deployment").open]),
    [["done"], true, true],
  );

  await page.goto(new URL("tour/", url).href);
  await page.evaluate(() => customElements.whenDefined("stk-tour"));
  await page.locator("#again").focus();
  assert.equal(await page.locator("stk-callout").count(), 0, "it started again by itself");
  await press("Take the tour");
  await untilTourStep(page, { words: STEPS[0].words, count: "1 of 5" });
  await press("Skip", "Escape");
  assert.deepEqual(await page.evaluate(() => [results, document.activeElement.id]), [["skipped"], "again"]);
  assert.deepEqual(complaints, []);
  await page.context().close();
}

export async function driveTour(page, url) {
  for (const reader of READERS) await takeTour(page.context().browser(), url, reader);
}
