import stk from "stk-kit/markdown-it";

export default function (eleventy) {
  eleventy.amendLibrary("md", (markdown) => markdown.use(stk));
  eleventy.addPassthroughCopy({ "node_modules/stk-kit/dist": "stk" });
  // Liquid would take the {{ … }} in a story for its own.
  return { dir: { output: "dist" }, markdownTemplateEngine: false };
}
