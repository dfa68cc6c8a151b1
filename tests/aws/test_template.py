"""template.yaml as SAM's own transforms and local API read it."""

import json
import re

import pytest
from conftest import PROJECT, functions_of, read_template
from samcli.lib.cfn_language_extensions.sam_integration import expand_language_extensions
from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator

TEMPLATE = read_template()
RELEASED = read_template("tests/aws/released/template.yaml")


def transformed(template=TEMPLATE, **parameters):
    """What CloudFormation makes of a template: its language extensions first, and then SAM."""
    values = {name: each["Default"] for name, each in template["Parameters"].items()} | parameters
    expanded = expand_language_extensions(template, values, enabled=True).expanded_template
    expanded["Globals"]["Function"]["CodeUri"] = "s3://artifacts/code.zip"
    return Translator({}, Parser()).translate(expanded, values)["Resources"]


@pytest.fixture(scope="module")
def resources():
    return transformed()


def of_type(resources, kind):
    return [each["Properties"] for each in resources.values() if each["Type"] == kind]


def routes_of(resources):
    paths = of_type(resources, "AWS::ApiGatewayV2::Api")[0]["Body"]["paths"]
    return {
        f"{method.replace('x-amazon-apigateway-any-method', 'any').upper()} {path}": operation
        for path, operations in paths.items()
        for method, operation in operations.items()
    }


def throttles_of(resources):
    return of_type(resources, "AWS::ApiGatewayV2::Stage")[0]["RouteSettings"]


def versions_of(resources):
    """The logical id of each function's version, which changes when a new one is published."""
    versions = {name: each for name, each in resources.items() if each["Type"] == "AWS::Lambda::Version"}
    return {each["Properties"]["FunctionName"]["Ref"]: name for name, each in versions.items()}


def readers_of(parameter):
    """The functions that have a parameter among their own settings or in Globals. A role's policy needs no version."""
    return {
        name
        for name, own in functions_of(TEMPLATE).items()
        if re.search(
            rf'"Ref": "{parameter}"|\${{{parameter}}}', json.dumps([TEMPLATE["Globals"], own | {"Policies": 0}])
        )
    }


def test_every_route_and_schedule_calls_an_alias_since_snapstart_needs_one(resources):
    targets = [route["x-amazon-apigateway-integration"]["uri"] for route in routes_of(resources).values()]
    schedules = of_type(resources, "AWS::Events::Rule")

    assert len(schedules) == len(functions_of(TEMPLATE))
    assert all("Aliaslive" in json.dumps(target) for target in [*targets, *schedules])


@pytest.mark.parametrize("scale", TEMPLATE["Parameters"]["Scale"]["AllowedValues"])
def test_every_throttle_names_a_route_and_fits_the_smallest_regional_quota(scale):
    resources = transformed(Scale=scale)
    throttles = throttles_of(resources)

    assert set(throttles) < set(routes_of(resources))
    assert all(0 < each["ThrottlingRateLimit"] <= 2500 for each in throttles.values())
    assert all(0 < each["ThrottlingBurstLimit"] <= 1250 for each in throttles.values())


@pytest.mark.parametrize("parameter", [each for each in TEMPLATE["Parameters"] if readers_of(each)])
def test_a_changed_parameter_republishes_the_functions_that_read_it(parameter, resources):
    declared = TEMPLATE["Parameters"][parameter]
    other = declared.get("AllowedValues", [7 if declared["Type"] == "Number" else "/other"])[-1]

    before, after = versions_of(resources), versions_of(transformed(**{parameter: other}))

    assert {name for name in before if before[name] != after[name]} == readers_of(parameter)


def test_every_function_is_given_the_architecture_and_the_origins_and_the_model_if_it_may_call_one():
    functions = functions_of(TEMPLATE)

    assert readers_of("Architecture") == readers_of("CorsOrigins") == set(functions)
    assert readers_of("ModelId") == {name for name, each in functions.items() if "ModelAccess" in str(each["Policies"])}


def test_no_deletion_policy_that_the_language_extensions_refuse():
    assert {each.get("DeletionPolicy") for each in TEMPLATE["Resources"].values()} == {None, "Retain"}


def test_updating_a_released_stack_replaces_no_table(resources):
    released = {name: each for name, each in transformed(RELEASED).items() if each["Type"] == "AWS::DynamoDB::Table"}

    assert len(released) == 5
    for name, table in released.items():
        was, now = table["Properties"], resources[name]["Properties"]
        for replacing in ("TableName", "KeySchema", "LocalSecondaryIndexes", "ImportSourceSpecification"):
            assert now.get(replacing) == was.get(replacing), f"{name}.{replacing}"
        assert all(attribute in now["AttributeDefinitions"] for attribute in was["AttributeDefinitions"])
        # An update can add one index, and change none.
        indexes, added = was.get("GlobalSecondaryIndexes", []), now.get("GlobalSecondaryIndexes", [])
        assert all(index in added for index in indexes) and len(added) <= len(indexes) + 1
        assert ("DeletionPolicy" in resources[name]) == ("DeletionPolicy" in table)


def test_a_released_stack_keeps_its_parameters_and_every_route_that_it_throttles(resources):
    assert set(RELEASED["Parameters"]) <= set(TEMPLATE["Parameters"])
    assert set(throttles_of(transformed(RELEASED))) <= set(routes_of(resources))


def test_cloudfront_compresses_what_it_keeps_and_keeps_nothing_unasked_or_across_tokens(resources):
    (policy,) = (each["CachePolicyConfig"] for each in of_type(resources, "AWS::CloudFront::CachePolicy"))
    key = policy["ParametersInCacheKeyAndForwardedToOrigin"]
    behaviours = of_type(resources, "AWS::CloudFront::Distribution")[0]["DistributionConfig"]["CacheBehaviors"]
    disabled = TEMPLATE["Mappings"]["Managed"]["Policies"]["CachingDisabled"]
    kept = [each for each in behaviours if each["TargetOriginId"] == "api" and each["CachePolicyId"] != disabled]

    assert (policy["MinTTL"], policy["DefaultTTL"]) == (0, 0)
    assert {"Authorization", "Origin"} <= set(key["HeadersConfig"]["Headers"]) and key["EnableAcceptEncodingGzip"]
    assert kept == behaviours[: len(kept)], "a wider pattern comes first"
    assert all(each["Compress"] and each["CachePolicyId"] == {"Ref": "PublicReplies"} for each in kept)


def test_no_role_has_a_wildcard_action(resources):
    roles = of_type(resources, "AWS::IAM::Role")
    policies = [policy["PolicyDocument"] for role in roles for policy in role["Policies"]]
    actions = [action for policy in policies for statement in policy["Statement"] for action in statement["Action"]]

    assert len(roles) == len(functions_of(TEMPLATE))
    assert not [action for action in actions if "*" in action or "Scan" in action]


def test_sam_local_is_given_every_table_and_only_variables_that_it_will_not_drop():
    owners = [TEMPLATE["Globals"]["Function"], *functions_of(TEMPLATE).values()]
    declared = {
        name: value for each in owners for name, value in each.get("Environment", {}).get("Variables", {}).items()
    }
    given = json.loads((PROJECT / "tools/local/sam-env.json").read_text())["Parameters"]

    assert set(given) <= set(declared)
    assert all(given[name] == value["Ref"] for name, value in declared.items() if name.endswith("_TABLE"))
