// The message box, with its list of commands, options and values.
const form = document.querySelector("#composer"), box = form.elements.text;
const list = document.querySelector("#suggestions");

function offer(html) {
  list.innerHTML = html;
  list.hidden = !list.children.length;
  list.scrollTop = 0;
  box.ariaExpanded = !list.hidden;
  box.removeAttribute("aria-activedescendant");
}

function move(step) {
  const items = [...list.children], at = items.findIndex((each) => each.ariaSelected === "true");
  const next = items.at(at < 0 && step < 0 ? -1 : (at + step) % items.length);
  for (const each of items) each.ariaSelected = each === next;
  box.setAttribute("aria-activedescendant", next.id);
  next.scrollIntoView({ block: "nearest" });
}

// Whether it finishes a word that has been begun.
const completes = ({ dataset }) => !list.ariaBusy && !box.value.endsWith(" ") && dataset.text.trim() !== box.value;

export function watchComposer(suggest, send) {
  async function refresh() {
    const text = (sessionStorage[location.pathname] = box.value);
    document.querySelector("#error").textContent = "";
    list.ariaBusy = "true";
    list.querySelector("[aria-selected=true]")?.removeAttribute("aria-selected"); // or Enter would pick it again
    const html = text.startsWith("/") ? await suggest(text) : "";
    if (box.value !== text) return;
    offer(html);
    list.ariaBusy = null;
  }

  function write(text) {
    box.value = text;
    box.focus();
    box.scrollLeft = box.scrollWidth;
    refresh();
  }

  box.value = sessionStorage[location.pathname] ?? "";
  box.addEventListener("input", refresh);
  form.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && relatedTarget !== list && offer(""));
  document.querySelector("#slash").onclick = () => write(box.value === "/" ? "" : "/");
  list.onclick = ({ target }) => target.closest("li") && write(target.closest("li").dataset.text);
  document.addEventListener("click", (event) => event.composedPath().includes(form) || offer(""));

  box.addEventListener("keydown", (event) => {
    const chosen = list.querySelector("[aria-selected=true]");
    if (list.hidden) return;
    const best = chosen ?? list.firstElementChild;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") move(event.key === "ArrowUp" ? -1 : 1);
    else if (event.key === "Enter" && chosen) write(chosen.dataset.text);
    else if (event.key === "Tab" && !event.shiftKey && completes(best)) write(best.dataset.text);
    else if (event.key === "Enter" && completes(best) && !box.value.includes(" ")) write(best.dataset.text);
    else if (event.key === "Escape") offer("");
    else return;
    event.preventDefault();
  });

  form.onsubmit = async (event) => {
    event.preventDefault();
    const text = box.value;
    box.value = sessionStorage[location.pathname] = "";
    list.ariaBusy = null;
    offer("");
    if (!(await send(text))) box.value ||= text;
  };
}
