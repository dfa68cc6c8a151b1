// Runs in the school's system, between its SCORM 1.2 API and the framed game.

/** SCORM puts the API in an ancestor of this window, or of the one that opened it. @param {Window | null} start */
function findApi(start) {
  for (let view = start; view; view = view === view.parent ? null : view.parent) {
    if (view.API) return view.API;
  }
  return undefined;
}

const api = findApi(window) ?? findApi(window.opener);
const frame = document.querySelector("iframe");
const address = new URL(frame.dataset.address);

if (api) {
  api.LMSInitialize("");
  const isDone = () => api.LMSGetValue("cmi.core.lesson_status") === "completed";
  if (!isDone()) api.LMSSetValue("cmi.core.lesson_status", "incomplete");
  // Without this, a system may drop the suspend data, which holds the player's token.
  api.LMSSetValue("cmi.core.exit", "suspend");

  // SCORM gives "Family, Given".
  const name = api.LMSGetValue("cmi.core.student_name").split(",").reverse().join(" ").trim();
  address.hash = new URLSearchParams({ lms: location.origin, name, token: api.LMSGetValue("cmi.suspend_data") });

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== address.origin) return;
    api.LMSSetValue("cmi.suspend_data", data.token);
    api.LMSSetValue("cmi.core.score.min", "0");
    api.LMSSetValue("cmi.core.score.max", "100");
    if (data.percent !== undefined) api.LMSSetValue("cmi.core.score.raw", String(data.percent));
    if (data.completed) api.LMSSetValue("cmi.core.lesson_status", "completed");
    api.LMSCommit("");
  });
  addEventListener("pagehide", () => api.LMSFinish(""));
}

frame.src = address.href;
