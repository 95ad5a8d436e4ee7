import { expect } from "@open-wc/testing";
import "../../../components/stk.ts";
import { container, part } from "../support/page.js";
import { recordEvents, until, untilNoFrames } from "../support/waiting.js";

const hasLoadedMessages = () =>
  performance.getEntriesByType("resource").some(({ name }) => name.includes("typo-messages"));

async function warningsOf(markup, count) {
  const page = container();
  const warnings = recordEvents(page, "stk-warning");
  page.innerHTML = markup;
  await Promise.all(Array.from(page.querySelectorAll("stk-stage, stk-rig"), ({ ready }) => ready));
  await until(() => warnings.length >= count);
  return warnings.map(({ message }) => message).sort();
}

describe("misspelt markup", () => {
  it("costs a clean page nothing", async () => {
    const markup =
      `<stk-stage autoplay="false" controls="controls" speed="0.5" id="a" class="b" data-c title="d">
      </stk-stage><stk-rig facing="left" paused aria-describedby="a" _ngcontent-e style="color: red"></stk-rig>`;
    expect(await warningsOf(markup, 0)).to.deep.equal([]);
    await until(() => part(part(document.querySelector("stk-stage"), "controls"), "timeline"));
    await untilNoFrames();
    expect(hasLoadedMessages()).to.equal(false);
  });

  it("is named, with what was meant, on every element", async () => {
    const markup = `<stk-stage autopaly contrls scroll-drivn loop="no" speed="2x"></stk-stage>
      <stk-rig gesutre="wave" width="9"></stk-rig><stk-controls fro="a"></stk-controls>
      <stk-satge><stk-rig></stk-rig><stk-rig></stk-rig></stk-satge>`;
    expect(await warningsOf(markup, 9)).to.deep.equal([
      `<stk-controls> has no attribute "fro"; did you mean "for"?`,
      `<stk-rig> has no attribute "gesutre"; did you mean "gesture"?`,
      `<stk-rig> has no attribute "width".`,
      `<stk-satge> is not a tag of the kit; did you mean <stk-stage>?`,
      `<stk-stage> has no attribute "autopaly"; did you mean "autoplay"?`,
      `<stk-stage> has no attribute "contrls"; did you mean "controls"?`,
      `<stk-stage> has no attribute "scroll-drivn"; did you mean "scroll-driven"?`,
      `<stk-stage>: loop="no" turns it on. To turn it off, leave it out or write "false".`,
      `<stk-stage>: speed="2x" is not a number of 0 or more; did you mean "2"?`,
    ]);
  });

  it("suggests a value, and says nothing of what HTML and frameworks add", async () => {
    const markup = `<stk-rig tabindex="0" itemprop="a" v-cloak x-data wire:key="b" @click="c" onpointerup
      ng-reflect-say b-x7k2 mood="hapy"></stk-rig>`;
    const warnings = await warningsOf(markup, 1);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/^mood="hapy" is none of .*; did you mean "happy"\?$/);
  });
});
