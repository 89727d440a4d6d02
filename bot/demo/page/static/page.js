// Shows what the server sends, and sends back what the member does. All the HTML is the server's.
import { watchComposer } from "./composer.js";
import { watchMembers } from "./members.js";
import { setNow, showTimes } from "./times.js";

const $ = (selector) => document.querySelector(selector);
const log = $("#log"), scroller = $("#scroller"), dialog = $("dialog");

async function ask(action, fields) {
  try {
    return await (await fetch(action, { method: "POST", body: new URLSearchParams(fields) })).json();
  } catch {
    return { error: document.body.dataset.offline };
  }
}

// Returns whether it went through.
async function act(action, fields, alert = $("#error")) {
  const { error, form } = await ask(action, fields);
  alert.textContent = error ?? "";
  if (form) {
    dialog.innerHTML = form;
    dialog.showModal();
  }
  return !error;
}

const lastMessage = () => [...log.querySelectorAll("article")].at(-1) ?? $("#composer input");

// The keyboard stays where it was: on the same control, or else just before those that are left.
function keepingFocus(old, replace) {
  const focused = document.activeElement, inside = old.contains(focused), fresh = replace();
  if (!inside) return;
  const controls = [...fresh.querySelectorAll("button:enabled, summary, a")];
  const same = controls.find((each) => each.textContent === focused.textContent && each.checkVisibility());
  (same ?? fresh).focus({ preventScroll: true });
}

async function parsed(html) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  showTimes(holder);
  const entry = holder.firstElementChild;
  // An edited board keeps its old picture until the new one is there.
  if (document.getElementById(entry.id) && !document.hidden) {
    await Promise.allSettled([...entry.querySelectorAll("img")].map((picture) => picture.decode()));
  }
  return entry;
}

async function show({ now, frame, entries, gone }, first) {
  setNow(now);
  const fresh = await Promise.all(Object.values(entries).map(parsed));
  for (const [id, html] of Object.entries(frame)) {
    const part = document.getElementById(id);
    keepingFocus(part, () => Object.assign(part, { innerHTML: html }));
  }
  $("#menu").classList.toggle("unread", !!$("#places .unread:not([aria-current])"));
  for (const entry of fresh) {
    const old = document.getElementById(entry.id);
    if (old) keepingFocus(old, () => (old.replaceWith(entry), entry));
    else log.append(entry);
    if (!old && entry.matches(".private")) scroller.scrollTop = 0;
  }
  for (const old of gone.map((id) => document.getElementById(id))) {
    keepingFocus(old, () => (old.remove(), lastMessage()));
  }
  if (first) {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
    log.ariaLive = "polite"; // not for the history
    log.ariaBusy = "false";
  }
}

log.ariaLive = "off";
log.ariaBusy = "true";
const socket = new WebSocket(new URL("live", location.href.replace(/^http/, "ws")));
const tellSight = () => socket.readyState === WebSocket.OPEN && socket.send(document.visibilityState);
let showing;
socket.onopen = document.onvisibilitychange = tellSight;
socket.onmessage = ({ data }) => {
  const first = !showing;
  showing = Promise.allSettled([showing]).then(() => show(JSON.parse(data), first));
};
socket.onclose = () => setTimeout(() => ($("#error").textContent = document.body.dataset.offline), 1000);
window.onpageshow = ({ persisted }) => persisted && location.reload();

document.addEventListener("click", async ({ target }) => {
  const menu = $("#menu");
  menu.ariaExpanded = target === menu ? menu.ariaExpanded !== "true" : !!target.closest("#places");
  if (target === menu) $("#places [aria-current]")?.focus();
  const button = target.closest("[data-do]");
  if (!button || button.ariaBusy) return;
  const { do: action, ...fields } = { ...button.closest("article")?.dataset, ...button.dataset };
  const list = button.closest("details");
  list?.querySelector("summary").focus();
  list?.removeAttribute("open");
  button.ariaBusy = "true";
  await act(action, fields);
  button.ariaBusy = null;
  if (action === "send" || action === "apply") scroller.scrollTop = 0;
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape") return;
  const list = target.closest("details[open]");
  list?.querySelector("summary").focus();
  list?.removeAttribute("open");
  if ($("#menu").ariaExpanded === "true") {
    $("#menu").ariaExpanded = "false";
    $("#menu").focus();
  }
});

log.addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }), true);

dialog.addEventListener("submit", async (event) => {
  if (event.submitter?.formMethod === "dialog" || event.target.method === "dialog") return;
  event.preventDefault();
  if (await act("submit", new FormData(event.target), dialog.querySelector("[role=alert]"))) dialog.close();
});

dialog.addEventListener("close", () => log.contains(document.activeElement) || lastMessage().focus());

watchMembers((member) => act("member", { member }));

watchComposer(
  async (text) => (await ask("suggest", { text })).suggestions ?? "",
  (text) => ((scroller.scrollTop = 0), act("send", { text })),
);
