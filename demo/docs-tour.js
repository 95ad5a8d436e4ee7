// The page's own behaviour. The tour needs no script: it is the markup in docs-tour.html.

const guide = document.querySelector("#guide");
const status = document.querySelector("#status");
let previews = 0;

document.querySelector("#deploy").addEventListener("click", () => {
  status.textContent = `Preview ${++previews} is ready.`;
  status.classList.add("done");
});

document.querySelector("#again").addEventListener("click", () => {
  scrollTo(0, 0);
  guide.reset();
  guide.play();
});
