package dev.wordyard.local;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Stands in for CloudFront: the template's cache behaviours say which paths are the API and what headers a page gets. */
public final class Distribution implements HttpHandler {
    private final Template template;
    private final Node config;
    private final SiteFiles site;
    private final HttpHandler api;

    public Distribution(Template template, Path siteFolder, HttpHandler api) {
        this.template = template;
        this.config = template.properties("Distribution").at("DistributionConfig");
        this.site = new SiteFiles(siteFolder);
        this.api = api;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        Node behaviour = behaviourFor(exchange.getRequestURI().getRawPath());
        if (behaviour.at("TargetOriginId").text().equals("api")) {
            api.handle(exchange);
        } else {
            site.serve(exchange, headersOf(behaviour));
        }
    }

    private Node behaviourFor(String path) {
        for (Node behaviour : config.at("CacheBehaviors").items()) {
            if (path.matches(behaviour
                    .at("PathPattern")
                    .text()
                    .replace(".", "\\.")
                    .replace("?", ".")
                    .replace("*", ".*"))) {
                return behaviour;
            }
        }
        return config.at("DefaultCacheBehavior");
    }

    private Map<String, String> headersOf(Node behaviour) {
        Node security = template.properties(template.resolve(behaviour.at("ResponseHeadersPolicyId")))
                .at("ResponseHeadersPolicyConfig", "SecurityHeadersConfig");
        return Map.of(
                "Content-Security-Policy",
                security.at("ContentSecurityPolicy", "ContentSecurityPolicy").text(),
                "Referrer-Policy",
                security.at("ReferrerPolicy", "ReferrerPolicy").text(),
                "Strict-Transport-Security",
                "max-age="
                        + security.at("StrictTransportSecurity", "AccessControlMaxAgeSec")
                                .text(),
                "X-Content-Type-Options",
                "nosniff");
    }
}
