// Colours from files. Only plain CSS colours pass, so a value is safe in SVG and in a style property.

import { squash } from "./names.ts";

const NAMES = "\
aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet brown \
burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson currentcolor cyan darkblue \
darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange \
darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise \
darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia \
gainsboro ghostwhite gold goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory \
khaki lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow \
lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen lightskyblue lightslategray \
lightslategrey lightsteelblue lightyellow lime limegreen linen magenta maroon mediumaquamarine mediumblue \
mediumorchid mediumpurple mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred \
midnightblue mintcream mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid \
palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum powderblue purple \
rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown seagreen seashell sienna silver \
skyblue slateblue slategray slategrey snow springgreen steelblue tan teal thistle tomato transparent \
turquoise violet wheat white whitesmoke yellow yellowgreen".split(" ");

/** The CSS form of a colour: hex with or without `#`, a name, or `rgb()` and its kin. Else undefined. */
export function readColor(written: string): string | undefined {
  const text = written.trim();
  if (/^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text)) return text.replace(/^#?/, "#");
  if (
    /^(rgba?|hsla?|hwb|(ok)?(lab|lch))\( *([+-]?(\d+(\.\d+)?|\.\d+)(%|deg)?([ ,/]+|(?=\)))){3,4}\)$/i.test(
      text,
    )
  ) {
    return text;
  }
  const name = squash(text);
  return NAMES.includes(name) ? name : undefined;
}
