import { bootstrapApplication } from "@angular/platform-browser";
import "stk-kit";
import { App } from "./app";

bootstrapApplication(App);
