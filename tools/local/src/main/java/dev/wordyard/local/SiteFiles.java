package dev.wordyard.local;

import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;

/** Stands in for the site's bucket and for CloudFront's rewriting and compression. */
public final class SiteFiles {
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "txt", "text/plain; charset=utf-8",
            "json", "application/json",
            "webmanifest", "application/manifest+json",
            "svg", "image/svg+xml",
            "png", "image/png",
            "woff2", "font/woff2");

    private final Path folder;

    SiteFiles(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** Every page is index.html. A test holds this to the template's CleanUrls function. */
    public static String rewrite(String path) {
        return path.lastIndexOf('.') > path.lastIndexOf('/') ? path : "/index.html";
    }

    void serve(HttpExchange exchange, Map<String, String> policyHeaders) throws IOException {
        String path = rewrite(exchange.getRequestURI().getRawPath());
        Path file = folder.resolve(path.substring(1)).normalize();
        Map<String, String> headers = new HashMap<>(policyHeaders);
        if (!exchange.getRequestMethod().matches("GET|HEAD")) {
            headers.put("Allow", "GET, HEAD");
            Replies.send(exchange, 405, headers, new byte[0]);
        } else if (!file.startsWith(folder) || !Files.isRegularFile(file)) {
            headers.put("Content-Type", "text/plain");
            Replies.send(exchange, 404, headers, "Not found\n".getBytes(StandardCharsets.UTF_8));
        } else {
            String type = TYPES.getOrDefault(path.substring(path.lastIndexOf('.') + 1), "application/octet-stream");
            headers.put("Content-Type", type);
            // A name under /assets changes with its content.
            headers.put(
                    "Cache-Control", path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache");
            byte[] body = Files.readAllBytes(file);
            String accepted =
                    Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Accept-Encoding"), "");
            if (accepted.contains("gzip") && !type.matches("font/.*|image/png")) {
                headers.putAll(Map.of("Content-Encoding", "gzip", "Vary", "Accept-Encoding"));
                body = gzip(body);
            }
            Replies.send(exchange, 200, headers, body);
        }
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(plain);
        }
        return packed.toByteArray();
    }
}
