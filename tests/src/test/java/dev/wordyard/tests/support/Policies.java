package dev.wordyard.tests.support;

import dev.wordyard.local.Node;

/** Judges a database call as IAM would, by the calling function's policy in the template. */
final class Policies {
    private Policies() {}

    static boolean allow(DatabaseCall call) {
        String resource = call.table() + ".Arn" + (call.index().isEmpty() ? "" : "/index/" + call.index());
        return Project.TEMPLATE.properties(call.function()).at("Policies").items().stream()
                .flatMap(policy -> policy.at("Statement").items().stream())
                .anyMatch(statement -> statement.at("Action").items().contains(new Node("dynamodb:" + call.operation()))
                        && statement.at("Resource").items().stream()
                                .map(Policies::arn)
                                .anyMatch(resource::equals));
    }

    private static String arn(Node resource) {
        return resource.at("GetAtt").text() + resource.at("Sub").text().replaceAll("[${}]", "");
    }
}
