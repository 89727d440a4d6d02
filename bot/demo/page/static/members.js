// A right-click or a long press on a member. Safari on a phone has no event for the latter.
const LONG_PRESS = 500; // milliseconds

export function watchMembers(openMenu) {
  const memberAt = (target) => target.closest("[data-member]:not(button)")?.dataset.member;
  let timer, held;

  document.addEventListener("pointerdown", ({ target, pointerType }) => {
    const member = memberAt(target);
    held = false;
    if (member && pointerType !== "mouse") timer = setTimeout(() => ((held = true), openMenu(member)), LONG_PRESS);
  });
  for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => clearTimeout(timer));
  document.addEventListener("keydown", () => (held = false));

  // Lifting the finger is no tap.
  document.addEventListener("click", (event) => held && (event.preventDefault(), event.stopPropagation()), true);

  document.addEventListener("contextmenu", (event) => {
    const member = memberAt(event.target);
    if (!member) return;
    event.preventDefault();
    clearTimeout(timer);
    if (!held) openMenu(member);
  });
}
