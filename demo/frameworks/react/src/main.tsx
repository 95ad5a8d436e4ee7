import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "stk-kit";
import { App } from "./App";

createRoot(document.getElementById("app")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
