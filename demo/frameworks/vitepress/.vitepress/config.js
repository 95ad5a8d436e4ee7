export default {
  title: "stk-kit with VitePress",
  head: [["link", { rel: "icon", href: "data:," }]],
  outDir: "dist",
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("stk-") } } },
};
