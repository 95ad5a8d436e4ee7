// `deno run -A use-in-fake-dom.js jsdom|happy-dom [mocked]`: does to every element of dist/ what an app's unit
// test might. It prints the tags that it used, and anything else that it prints is a fault.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";

const [library, isMocked] = Deno.args;
const view = library === "jsdom"
  ? new (await import("jsdom")).JSDOM("<!doctype html>", {
    url: "http://localhost/",
    pretendToBeVisual: true,
  }).window
  : new (await import("happy-dom")).Window({ url: "http://localhost/", console });

// As a test runner does, it lends the window's names to the global object.
for (const name of Object.getOwnPropertyNames(view)) {
  if (name in globalThis && !/^(\w*Event|EventTarget|Abort\w+)$/.test(name) || name.startsWith("_")) continue;
  Object.defineProperty(globalThis, name, { value: view[name], configurable: true, writable: true });
}
if (isMocked) {
  for (const name of ["ResizeObserver", "IntersectionObserver", "Path2D", "matchMedia"]) {
    globalThis[name] = class {};
  }
}
globalThis.fetch = (url) => console.error(`It fetched ${url}`);

await import("../../dist/stk.js");
const { declarations } = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0];
for (const { name } of declarations.flatMap(({ events = [] }) => events)) {
  document.addEventListener(name, () => console.error(`It fired ${name}`));
}

const ARGUMENTS = { seek: [1], signal: ["go"], perform: [{ type: "jump" }], setCustomValidity: [""] };
const SAMPLES = { src: "some.json", character: "cat", say: "Hello", theme: "theme.json", story: "Ada: Hi" };

for (const parent of ["div", "stk-stage"]) {
  for (const { tagName, members = [], attributes = [] } of declarations) {
    const written = attributes.filter(({ name }) => name in SAMPLES).map(({ name }) =>
      `${name}="${SAMPLES[name]}"`
    );
    document.body.innerHTML = `<${parent}><${tagName} id="it" ${
      written.join(" ")
    }>Words</${tagName}></${parent}>`;
    const element = document.getElementById("it");
    assert.ok(element instanceof customElements.get(tagName), tagName);
    for (const { kind, name, readonly } of members) {
      if (name === "export") await assert.rejects(element.export("png"), /needs a browser/);
      else if (kind === "method") await element[name](...ARGUMENTS[name] ?? []);
      else if (readonly) await element[name];
      else Reflect.set(element, name, element[name]);
    }
    if (members.some(({ name }) => name === "say")) assert.equal(element.say, "Hello");
    assert.equal(element.textContent, "Words");
    await delay(0);
  }
}
document.body.innerHTML = "";
// Code that had been asked for would arrive by now.
await delay(200);
console.log(declarations.map(({ tagName }) => tagName).join(" "));
Deno.exit();
