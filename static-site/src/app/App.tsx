import "./app.css";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { LocationProvider, lazy, Route, Router, useLocation } from "preact-iso";
import { t } from "#text/app";
import { ANY_PREFIX, embedded, href } from "../i18n";
import { Toasts } from "../ui/toast";
import { NotFound, PageFailed } from "./ErrorPages";
import { Footer, Header } from "./HeaderFooter";
import { Notices } from "./Notices";
import { inFolderOf, pages } from "./pages";

/** Links that the router follows by itself. Other languages, the API and files are left to the browser. */
const SCOPE = new RegExp(`^${href("/").replace(/\/$/, "")}(?!(${ANY_PREFIX}|/embed|/api)\\b)(?![^?]*\\.)([/?#]|$)`);

// Found here and not named by the descriptors, so that a page may import its descriptor without a cycle.
const bodies = import.meta.glob<{ default: ComponentType }>("../pages/*/*Page.tsx");

// Other sites may frame whatever is under /embed, so only games are served there.
const routes = pages
  .filter((page) => !embedded || page.game)
  .map((page) => {
    const load = inFolderOf(page, bodies);
    if (!load) throw new Error(`The folder of ${page.path} has no NamePage.tsx.`);
    const Body = lazy(() => load().catch(() => ({ default: PageFailed })));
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
        <ErrorBoundary>
          <Router onLoadStart={() => setLoading(true)} onLoadEnd={() => setLoading(false)} onRouteChange={focusMain}>
            {[...routes, <Route key="not-found" default component={NotFound} />]}
          </Router>
        </ErrorBoundary>
      </main>
      {!embedded && <Footer />}
      <Toasts />
    </LocationProvider>
  );
}

/** Keeps a page's fault from blanking the site. */
function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [fault, reset] = useErrorBoundary((error) => console.error(error));
  const { path } = useLocation();
  useEffect(() => (fault ? reset() : undefined), [path]);
  return fault ? <PageFailed /> : children;
}

/** Starts the keyboard and the screen reader at the new page, unless the page has placed the focus itself. */
function focusMain(): void {
  const main = document.getElementById("main");
  if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
}
