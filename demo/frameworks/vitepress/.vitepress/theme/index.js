// This also runs on the server, where the import does nothing.
import "stk-kit";

export { default } from "vitepress/theme";
