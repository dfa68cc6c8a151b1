import "@fontsource-variable/bitter/index.css";
import "@fontsource-variable/rubik/index.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./ui/ui.css";
import { apps } from "virtual:apps";
import { render } from "preact";
import { applyTheme, currentTheme } from "./app/theme";
import { language } from "./i18n/address";
import { manifestFile } from "./i18n/languages";

document.documentElement.lang = language;
document.querySelector("link[rel=manifest]")?.setAttribute("href", `/${manifestFile(language)}`);
applyTheme(currentTheme());
apps[language]().then(({ App }) => render(<App />, document.getElementById("app") ?? document.body));
