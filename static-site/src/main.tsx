import "@fontsource-variable/bitter/index.css";
import "@fontsource-variable/rubik/index.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./ui/ui.css";
import { render } from "preact";
import { App } from "./app/App";
import { applyTheme, currentTheme } from "./app/theme";
import { language } from "./i18n";

document.documentElement.lang = language;
applyTheme(currentTheme());
render(<App />, document.getElementById("app") ?? document.body);
