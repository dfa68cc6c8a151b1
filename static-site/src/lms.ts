const given = new URLSearchParams(location.pathname.startsWith("/embed/") ? location.hash.slice(1) : "");

/** What a SCORM package says as it frames a game: its origin, the pupil's name, and their token from an earlier visit. */
export const lms = given.has("lms")
  ? { origin: given.get("lms") ?? "", name: given.get("name") ?? "", token: given.get("token") ?? "" }
  : undefined;
