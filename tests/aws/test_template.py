"""template.yaml as SAM's own transform and local API read it."""

import json

from conftest import PROJECT, functions_of, read_template
from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator


def transformed():
    template = read_template()
    template["Globals"]["Function"]["CodeUri"] = "s3://artifacts/code.zip"
    return Translator({}, Parser()).translate(template, {})["Resources"]


def of_type(resources, kind):
    return [each["Properties"] for each in resources.values() if each["Type"] == kind]


def test_every_route_and_schedule_calls_an_alias_since_snapstart_needs_one():
    resources = transformed()
    paths = of_type(resources, "AWS::ApiGatewayV2::Api")[0]["Body"]["paths"].values()
    targets = [path["x-amazon-apigateway-any-method"]["x-amazon-apigateway-integration"]["uri"] for path in paths]
    schedules = of_type(resources, "AWS::Events::Rule")

    assert len(schedules) == len(functions_of(read_template()))
    assert all("Aliaslive" in json.dumps(target) for target in [*targets, *schedules])


def test_every_throttle_names_a_route_that_exists():
    resources = transformed()
    routes = {f"ANY {path}" for path in of_type(resources, "AWS::ApiGatewayV2::Api")[0]["Body"]["paths"]}

    assert set(of_type(resources, "AWS::ApiGatewayV2::Stage")[0]["RouteSettings"]) < routes


def test_no_role_has_a_wildcard_action():
    roles = of_type(transformed(), "AWS::IAM::Role")
    policies = [policy["PolicyDocument"] for role in roles for policy in role["Policies"]]
    actions = [action for policy in policies for statement in policy["Statement"] for action in statement["Action"]]

    assert len(roles) == len(functions_of(read_template()))
    assert not [action for action in actions if "*" in action or "Scan" in action]


def test_sam_local_is_given_every_table_and_only_variables_that_it_will_not_drop():
    template = read_template()
    owners = [template["Globals"]["Function"], *functions_of(template).values()]
    declared = {
        name: value for each in owners for name, value in each.get("Environment", {}).get("Variables", {}).items()
    }
    given = json.loads((PROJECT / "tools/local/sam-env.json").read_text())["Parameters"]

    assert set(given) <= set(declared)
    assert all(given[name] == value["Ref"] for name, value in declared.items() if name.endswith("_TABLE"))
