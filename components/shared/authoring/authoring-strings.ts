// The visible text that both authoring tools share.

export const AUTHORING_STRINGS = {
  dismiss: "Dismiss",
  otherColor: "Another colour",
  ink: "Page ink",
  black: "Black",
  white: "White",
  red: "Red",
  orange: "Orange",
  yellow: "Yellow",
  green: "Green",
  blue: "Blue",
  violet: "Violet",
  pink: "Pink",
  brown: "Brown",
  storageBlocked:
    "This browser does not let the page store anything, so your work will not survive a reload.",
  storageFull: "The browser's storage is full, so your latest changes will not survive a reload.",
  storageCorrupt:
    "The stored work cannot be opened. It is left as it is, and new changes are not being stored.",
  storageConflict: "This work was changed in another tab. Changes here are not being stored.",
  saveAsFile: "Save as a file",
  downloadStored: "Download it",
  replaceStored: "Replace it",
  loadOther: "Load that version",
  keepMine: "Keep this version",
};
