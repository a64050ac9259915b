"use strict";
const byId = (id) => document.getElementById(id);

byId("theme").addEventListener("click", () => {
  const root = document.documentElement;
  const now = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = now === "dark" ? "light" : "dark";
});

byId("filter")?.addEventListener("input", (event) => {
  const words = event.target.value.toLowerCase().split(/\s+/);
  const cards = [...document.querySelectorAll(".finding")];
  for (const card of cards) {
    const text = card.textContent.toLowerCase();
    card.hidden = !words.every((word) => text.includes(word));
  }
  byId("shown").textContent = `${cards.filter((card) => !card.hidden).length} of ${cards.length}`;
});

const zoom = byId("zoom");
document.addEventListener("click", (event) => {
  const picture = event.target.closest("button.shot")?.firstElementChild;
  if (picture) {
    zoom.querySelector("img")?.remove();
    zoom.append(picture.cloneNode());
    zoom.showModal();
  } else if (zoom.open) {
    zoom.close();
  }
});

const map = byId("map");
if (map) {
  const lines = new Map();
  const draw = () => {
    const origin = map.getBoundingClientRect();
    for (const screen of map.querySelectorAll("li")) {
      const from = byId(screen.dataset.from)?.getBoundingClientRect();
      if (!from) continue;
      const to = screen.getBoundingClientRect();
      const [x1, y1] = [from.left + from.width / 2 - origin.left, from.bottom - origin.top - 1];
      const [x2, y2] = [to.left + to.width / 2 - origin.left, to.top - origin.top];
      if (!lines.has(screen)) {
        lines.set(screen, byId("ways").appendChild(document.createElementNS(byId("ways").namespaceURI, "path")));
      }
      lines.get(screen).setAttribute("d", `M${x1},${y1}C${x1},${y1 + 30} ${x2},${y2 - 30} ${x2},${y2}`);
    }
  };
  // Shows the way from the launch to the screen under the pointer or the focus.
  const light = (event) => {
    map.querySelectorAll(".lit").forEach((element) => element.classList.remove("lit"));
    let screen = event.target.closest("li");
    for (; screen && !screen.classList.contains("lit"); screen = byId(screen.dataset.from)) {
      screen.classList.add("lit");
      lines.get(screen)?.classList.add("lit");
    }
  };
  new ResizeObserver(draw).observe(map);
  map.addEventListener("pointerover", light);
  map.addEventListener("focusin", light);
}
