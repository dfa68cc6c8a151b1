package dev.wordyard.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.AbstractConstruct;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** template.yaml, the one place where functions, routes, tables and headers are declared. */
public record Template(Node root) {
    /** A function's logical id, handler class, routes and variables. */
    public record Function(String name, String handlerClass, List<RouteKey> routes, Map<String, String> variables) {}

    public static Template of(Path project) {
        Path file = project.resolve("template.yaml");
        try {
            return new Template(new Node(parser().load(Files.readString(file))));
        } catch (IOException | YAMLException unreadable) {
            throw new StartupException("Cannot read " + file + ": " + unreadable.getMessage(), unreadable);
        }
    }

    private static Yaml parser() {
        // Each throttled route is an alias, and SnakeYAML stops at 50.
        LoaderOptions options = new LoaderOptions();
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        return new Yaml(new Intrinsics(options));
    }

    /** The properties of every resource of a type, by logical id. */
    public Map<String, Node> resources(String type) {
        Map<String, Node> found = new LinkedHashMap<>();
        root.at("Resources").fields().forEach((name, resource) -> {
            if (resource.at("Type").text().equals(type)) {
                found.put(name, resource.at("Properties"));
            }
        });
        return found;
    }

    public Node properties(String logicalId) {
        return root.at("Resources", logicalId, "Properties");
    }

    public List<Function> functions() {
        return resources("AWS::Serverless::Function").entrySet().stream()
                .map(each -> function(each.getKey(), each.getValue()))
                .toList();
    }

    private Function function(String name, Node properties) {
        List<RouteKey> routes = properties.at("Events").fields().values().stream()
                .filter(event -> event.at("Type").text().equals("HttpApi"))
                .map(event -> new RouteKey(
                        event.at("Properties", "Method").text(),
                        event.at("Properties", "Path").text()))
                .toList();
        Map<String, String> variables = new HashMap<>();
        for (Node owner : List.of(root.at("Globals", "Function"), properties)) {
            owner.at("Environment", "Variables").fields().forEach((key, value) -> variables.put(key, resolve(value)));
        }
        return new Function(name, properties.at("Handler").text().replaceFirst("::.*", ""), routes, variables);
    }

    /** A parameter stands for its default and a resource for its logical id. Other intrinsics are empty, as in SAM. */
    public String resolve(Node value) {
        String target = value.at("Ref").text();
        Node parameter = root.at("Parameters", target);
        return target.isEmpty()
                ? value.text()
                : parameter.exists() ? parameter.at("Default").text() : target;
    }

    /** Reads {@code !Ref X} as the mapping {@code {Ref: X}}, and likewise every other tag. */
    private static final class Intrinsics extends SafeConstructor {
        Intrinsics(LoaderOptions options) {
            super(options);
            yamlConstructors.put(null, new AbstractConstruct() {
                @Override
                public Object construct(org.yaml.snakeyaml.nodes.Node node) {
                    Object argument = node instanceof ScalarNode scalar
                            ? scalar.getValue()
                            : node instanceof SequenceNode list
                                    ? constructSequence(list)
                                    : constructMapping((MappingNode) node);
                    return Map.of(node.getTag().getValue().substring(1), argument);
                }
            });
        }
    }
}
