export { ChallengeBanner } from "./ChallengeBanner";
export { Invitation } from "./Invitation";
export { ShareButton } from "./ShareButton";
