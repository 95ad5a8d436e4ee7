// The Export dialog's layout, on top of the authoring styles.

import { css } from "lit";

export const dialogStyles = css`
  .authoring dialog.panel {
    width: 360px;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 16px);
    padding: 14px;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 0.35);
  }
  .authoring .heading {
    font-size: 15px;
  }
  .frame {
    display: flex;
    height: 140px;
  }
  .preview {
    display: block;
    max-width: 100%;
    max-height: 140px;
    margin: auto;
    border-radius: 8px;
    box-shadow: 0 0 0 1px var(--line);
  }
  .preview.clear {
    background: repeating-conic-gradient(var(--line) 0 25%, var(--panel) 0 50%) 0 0 / 14px 14px;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  fieldset:disabled {
    opacity: 0.55;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px 16px;
  }
  .authoring .pair .input {
    flex: none;
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  [role="alert"] {
    color: var(--danger);
  }
  .authoring .bar {
    justify-content: end;
    gap: 8px;
    margin-top: 4px;
  }
  .bar > :first-child {
    flex: 1;
    min-width: 0;
  }
  .authoring .button.primary[aria-disabled] {
    background: var(--accent);
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
    vertical-align: middle;
  }
`;
