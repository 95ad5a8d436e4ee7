// css-tree's parts have no types of their own, and its main entry brings 200 kB of CSS grammar.

export { parse as default, tokenize, tokenTypes } from "css-tree";
