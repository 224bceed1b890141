// The build writes this into the hosted page, for when no other script can run to say what is wrong.

/** @param {string} id */
function explain(id) {
  const panel = /** @type {HTMLElement} */ (document.getElementById(id));
  document.body.dataset.state = "error";
  document.body.removeAttribute("data-busy");
  panel.hidden = false;
  return panel;
}

if (location.protocol === "file:")
  explain("from-disk").querySelector("a")?.setAttribute("href", `lucie.html${location.search}`);
else
  window.addEventListener(
    "error",
    ({ target }) => {
      if (!(target instanceof HTMLScriptElement)) return;
      const panel = explain("failure");
      panel.querySelector("p")?.append("Its scripts could not be downloaded.");
      panel.querySelector("button")?.addEventListener("click", () => location.reload());
    },
    true,
  );
