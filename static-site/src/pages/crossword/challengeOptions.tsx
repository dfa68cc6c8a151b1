export { wordGridOptions as default } from "../../challenges/options";
