package dev.wordyard.local;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the template allows one route at one scale.
 *
 * @param rate requests a second
 * @param burst requests at once
 */
public record Throttle(String tier, int rate, int burst) {
    /** The throttle of every route. */
    public static Map<RouteKey, Throttle> allOf(Template template, String scale) {
        List<String> scales = scalesOf(template);
        if (!scales.contains(scale)) {
            throw new StartupException("--scale must be one of " + String.join(", ", scales) + ", not " + scale + ".");
        }
        Node api = template.properties("Api");
        Map<RouteKey, Throttle> throttles = new LinkedHashMap<>();
        for (Template.Function function : template.functions()) {
            for (RouteKey route : function.routes()) {
                Node own = api.at("RouteSettings", route.toString());
                throttles.put(route, of(template, own.exists() ? own : api.at("DefaultRouteSettings"), scale));
            }
        }
        return throttles;
    }

    public static List<String> scalesOf(Template template) {
        return template.root().at("Parameters", "Scale", "AllowedValues").items().stream()
                .map(Node::text)
                .toList();
    }

    public static String defaultScaleOf(Template template) {
        return template.root().at("Parameters", "Scale", "Default").text();
    }

    private static Throttle of(Template template, Node settings, String scale) {
        String tier =
                settings.at("ThrottlingRateLimit", "FindInMap").items().get(1).text();
        Node mappings = template.root().at("Mappings");
        return new Throttle(
                tier,
                Integer.parseInt(mappings.at("Rate", tier, scale).text()),
                Integer.parseInt(mappings.at("Burst", tier, scale).text()));
    }
}
