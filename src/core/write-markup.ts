// Apart from scenes.ts, since readers do not write.

import { FEATURES } from "../features/index.ts";
import { writeMarkupWith } from "../format/markup-writer.ts";

export const writeMarkup = writeMarkupWith.bind(null, FEATURES);
