// Discord's timestamps, kept up to date on the demo's own clock.
const language = document.documentElement.lang === "fr" ? "fr" : "en-GB";
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  sent: { weekday: "short", day: "numeric", hour: "2-digit", minute: "2-digit" },
};
const relative = new Intl.RelativeTimeFormat(language);
let ahead = 0; // seconds

const now = () => Date.now() / 1000 + ahead;
const dated = (at, style) => new Date(at * 1000).toLocaleString(language, STYLES[style]);

function countdown(seconds) {
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= 1.5 * each) ?? UNITS.at(-1);
  return relative.format(Math.round(seconds / length), unit);
}

export function showTimes(within, which = "time[data-at]") {
  for (const time of within.querySelectorAll(which)) {
    const { at, style } = time.dataset;
    const text = style === "R" ? countdown(at - now()) : dated(at, style);
    if (time.textContent !== text) time.textContent = text;
  }
}

function tick() {
  showTimes(document, "time[data-style=R]");
  document.querySelector("#clock").textContent = dated(now(), "sent");
}

export function setNow(seconds) {
  ahead = seconds - Date.now() / 1000;
  tick();
}

setInterval(tick, 1000);
