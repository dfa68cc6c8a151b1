import "./app.css";
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { LocationProvider, lazy, Route, Router, useLocation } from "preact-iso";
import { embedded, href } from "../i18n";
import { Toasts } from "../ui/toast";
import { Footer, Header } from "./Chrome";
import { Broken, NotFound } from "./DeadEnds";
import { t } from "./messages";
import { Notices } from "./Notices";
import { pages } from "./pages";

/** Links that the router follows by itself. The other language, the API and files are left to the browser. */
const SCOPE = new RegExp(`^${href("/").replace(/\/$/, "")}(?!/(ru|embed|api)\\b)(?![^?]*\\.)([/?#]|$)`);

// Other sites may frame whatever is under /embed, so only games are served there.
const routes = pages
  .filter((page) => !embedded || page.card?.section === "games")
  .map((page) => {
    const Body = lazy(() => page.load().catch(() => ({ default: Broken })));
    const Titled = () => {
      useEffect(() => {
        document.title = page.path === "/" ? `Wordyard · ${page.title}` : `${page.title} · Wordyard`;
      }, []);
      return <Body />;
    };
    return <Route key={page.path} path={href(page.path)} component={Titled} />;
  });

export function App() {
  const [loading, setLoading] = useState(false);
  return (
    <LocationProvider scope={SCOPE}>
      {!embedded && (
        <a class="skip-link button primary" href="#main">
          {t.skip}
        </a>
      )}
      {loading && <div class="page-progress" />}
      {!embedded && <Header />}
      <Notices />
      <main id="main" tabIndex={-1}>
        <Guard>
          <Router onLoadStart={() => setLoading(true)} onLoadEnd={() => setLoading(false)} onRouteChange={focusMain}>
            {[...routes, <Route key="not-found" default component={NotFound} />]}
          </Router>
        </Guard>
      </main>
      {!embedded && <Footer />}
      <Toasts />
    </LocationProvider>
  );
}

/** Keeps a page's fault from blanking the site. */
function Guard({ children }: { children: ComponentChildren }) {
  const [fault, reset] = useErrorBoundary((error) => console.error(error));
  const { path } = useLocation();
  useEffect(() => (fault ? reset() : undefined), [path]);
  return fault ? <Broken /> : children;
}

/** Starts the keyboard and the screen reader at the new page, unless the page has placed the focus itself. */
function focusMain(): void {
  const main = document.getElementById("main");
  if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
}
