import { defineConfig } from "astro/config";
import stk from "stk-kit/remark";

export default defineConfig({ markdown: { remarkPlugins: [stk] } });
