import { recall, remember } from "../storage";

const STUDIES = "studies";

/** Only a browser whose player practises asks the server, on the home page, what is due. */
export const studies = () => recall<boolean>(STUDIES) === true;

export function noteStart(options: object): void {
  if ("practice" in options && options.practice) remember(STUDIES, true);
}
