import stk from "stk-kit/markdown-it";
import { defineConfig } from "vitepress";

export default defineConfig({
  title: "stk-kit with VitePress",
  head: [["link", { rel: "icon", href: "data:," }]],
  outDir: "dist",
  themeConfig: { nav: [{ text: "Stories", link: "/story" }, { text: "Tour", link: "/tour/" }] },
  markdown: { config: (markdown) => markdown.use(stk) },
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("stk-") } } },
});
