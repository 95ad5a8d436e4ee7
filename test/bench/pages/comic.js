// The page of the comic benchmark.

let comic;

/** Loads the kit's code with a short story. */
export async function start(story) {
  await import("/dist/stk.js");
  comic = document.body.appendChild(document.createElement("stk-comic"));
  await show(story);
}

/** Gives the number of panels, once the page has laid them out. */
export async function show(story) {
  comic.story = story;
  await comic.ready;
  return comic.offsetHeight && comic.shadowRoot.querySelectorAll("[part=panel]").length;
}
