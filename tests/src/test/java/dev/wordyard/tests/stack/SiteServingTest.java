package dev.wordyard.tests.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.local.SiteFiles;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Programs;
import dev.wordyard.tests.support.Project;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The site as CloudFront serves it, and as the local server does. */
class SiteServingTest {
    private final Api api = Stack.shared().api();

    @Test
    void theCloudFrontFunctionRewritesAsTheLocalServerDoes() {
        List<String> paths = List.of(
                "/",
                "/ru",
                "/ru/",
                "/solver",
                "/ru/solver/",
                "/embed/ru/wordle",
                "/assets/",
                "/assets/app-1a2b.js",
                "/sw.js",
                "/index.html",
                "/v1.2/page",
                "/v1.2/",
                "/.hidden",
                "/page.");
        String call = "for (const uri of '" + String.join(" ", paths)
                + "'.split(' ')) console.log(handler({request: {uri}}).uri)";

        assertThat(runFunction("CleanUrls", call).lines())
                .containsExactlyElementsOf(
                        paths.stream().map(SiteFiles::rewrite).toList());
    }

    @Test
    void cloudFrontOverwritesAViewerAddressThatTheViewerSent() {
        String call = "const headers = {'x-viewer-address': {value: 'forged'}};"
                + "console.log(handler({viewer: {ip: '192.0.2.7'}, request: {headers}}).headers['x-viewer-address'].value)";

        assertThat(runFunction("ViewerAddress", call).strip()).isEqualTo("192.0.2.7");
    }

    private static String runFunction(String logicalId, String call) {
        return Programs.output(
                "node",
                "--eval",
                Project.TEMPLATE.properties(logicalId).at("FunctionCode").text() + call);
    }

    @Test
    void onlyEmbeddedPagesMayBeFramed() {
        String policy = "Content-Security-Policy";

        assertThat(api.send("GET", "/game").header(policy))
                .startsWith("default-src 'self';")
                .endsWith("frame-ancestors 'none'");
        assertThat(api.send("GET", "/embed/game").header(policy))
                .startsWith("default-src 'self';")
                .endsWith("frame-ancestors *");
    }

    @Test
    void pagesAreRevalidatedAndHashedAssetsAreKept() {
        Reply page = api.send("GET", "/");
        String script = page.text().replaceAll("(?s).*?\"(/assets/[^\"]+\\.js)\".*", "$1");

        assertThat(page.header("Cache-Control")).isEqualTo("no-cache");
        assertThat(api.send("GET", script).header("Cache-Control")).contains("immutable");
    }

    @Test
    void servesNothingFromOutsideTheSite() {
        List.of("/assets/missing.js", "/%2e%2e/%2e%2e/pom.xml", "/../../pom.xml")
                .forEach(path ->
                        assertThat(api.send("GET", path).status()).as(path).isEqualTo(404));
    }
}
