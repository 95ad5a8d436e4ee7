// The page's own behaviour. The tour needs no script: it is the markup in docs-tour.html.

const tour = document.querySelector("#tour");
const walker = document.querySelector("#walker");
const status = document.querySelector("#status");
let previews = 0;

document.querySelector("#deploy").addEventListener("click", () => {
  status.textContent = `Preview ${++previews} is ready.`;
  status.classList.add("done");
});

document.querySelector("#again").addEventListener("click", () => {
  scrollTo(0, 0);
  walker.replaceChildren();
  tour.start();
});

document.querySelector("#walk").addEventListener("click", () => {
  scrollTo(0, 0);
  tour.stop();
  walker.replaceChildren(document.importNode(document.querySelector("#on-foot").content, true));
});
