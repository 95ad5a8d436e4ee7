// A real key press, in any of the browsers.

import { executeServerCommand, sendKeys } from "@web/test-runner-commands";

export function pressKey(key) {
  return navigator.vendor.startsWith("Apple")
    ? executeServerCommand("webkit-press", key)
    : sendKeys({ press: key });
}
