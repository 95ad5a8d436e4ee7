import { expect } from "@open-wc/testing";
import { isColorName } from "../../../scripts/build/browser-color-names.js";
import { COLOR_NAMES } from "../../../src/format/color-names.ts";

const NOT_NAMES =
  `accentcolor accentcolortext activetext buttonborder buttonface buttontext canvas canvastext field
fieldtext graytext highlight highlighttext linktext mark marktext selecteditem selecteditemtext visitedtext activeborder
activecaption appworkspace background buttonhighlight buttonshadow captiontext inactiveborder inactivecaption
inactivecaptiontext infobackground infotext menu menutext scrollbar threeddarkshadow threedface threedhighlight
threedlightshadow threedshadow window windowframe windowtext inherit initial unset revert var(--x) blurple red;`;

describe("the colour names of the built elements", () => {
  it("are those of the core, and nothing else that a browser takes for a colour", () => {
    expect([...COLOR_NAMES, ...NOT_NAMES.split(/\s/), ""].filter(isColorName)).to.deep.equal(COLOR_NAMES);
  });
});
