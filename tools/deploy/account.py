"""What can be found wrong with a deployment before minutes go into a build."""

import difflib
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import boto3
import stacks
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from samcli.yamlhelper import yaml_parse

TEMPLATE = Path(__file__).resolve().parents[2] / "template.yaml"
# An account's usual limit is 1,000. Below this, the cold starts of a few classes arriving together use it up.
ENOUGH_CONCURRENCY = 100


def region() -> None:
    """Prints the region, having checked the credentials."""
    name = boto3.Session().region_name
    if not name:
        sys.exit("No AWS region is chosen. Set AWS_REGION, or give your profile one.")
    boto3.client("sts").get_caller_identity()
    print(name)


def check(stack: str, *overrides: str) -> None:
    """Fails on what would stop the deployment, and warns of what would let the site down afterwards."""
    declared = yaml_parse(TEMPLATE.read_text())["Parameters"]
    given = {name: value[1:-1] for name, _, value in (each.partition("=") for each in overrides)}
    existing = stacks.describe(stack)
    values = stacks.parameters_of(existing) | given

    problems = [*wrong_parameters(declared, given), *wrong_combinations(values), *wrong_state(stack, existing)]
    if problems:
        sys.exit("\n".join(problems))
    warn_of_low_concurrency()
    if values.get("ModelProvider", "none") != "none":
        print(f"Once it is deployed, try the model with: scripts/check-model --stack {stack}")


def wrong_parameters(declared: dict[str, Any], given: dict[str, str]) -> Iterator[str]:
    """SAM drops a misspelt name without a word."""
    for name, value in given.items():
        if name not in declared:
            nearest = difflib.get_close_matches(name, declared, n=1)
            yield f"There is no parameter {name}." + (f" Did you mean {nearest[0]}?" if nearest else "")
            continue
        allowed = [str(each) for each in declared[name].get("AllowedValues", [])]
        pattern = declared[name].get("AllowedPattern", r"\d+" if declared[name]["Type"] == "Number" else ".*")
        if allowed and value not in allowed:
            yield f"{name} must be one of {', '.join(allowed)}, not {value}."
        elif not re.fullmatch(pattern, value):
            yield f"{name} must match {pattern}, and {value} does not."


def wrong_combinations(values: dict[str, str]) -> Iterator[str]:
    if values.get("DomainName") and ":acm:us-east-1:" not in values.get("CertificateArn", ""):
        yield "DomainName needs the CertificateArn of an ACM certificate in us-east-1, whatever the stack's region."
    provider = values.get("ModelProvider", "none")
    for name in {"bedrock": ["ModelId"], "openai": ["ModelId", "ModelUrl"]}.get(provider, []):
        if not values.get(name):
            yield f"ModelProvider={provider} needs {name}."


def wrong_state(stack: str, existing: stacks.Stack | None) -> Iterator[str]:
    status = existing["StackStatus"] if existing else ""
    if status in ("ROLLBACK_COMPLETE", "ROLLBACK_FAILED", "DELETE_FAILED"):
        yield f"{stack} is {status} and cannot be updated. Remove it with: scripts/deploy --stack {stack} --delete"
    elif status.endswith("_IN_PROGRESS") and status != "REVIEW_IN_PROGRESS":
        yield f"{stack} is {status}. Wait until that has ended."


def warn_of_low_concurrency() -> None:
    client = boto3.client("lambda", config=Config(retries={"total_max_attempts": 1}))
    try:
        limit = client.get_account_settings()["AccountLimit"]["ConcurrentExecutions"]
    except (BotoCoreError, ClientError) as error:
        print(f"Lambda's concurrency limit could not be read: {error}", file=sys.stderr)
        return
    if limit < ENOUGH_CONCURRENCY:
        print(
            f"Warning: this account may run only {limit} Lambda functions at once, as is usual for a new one. The "
            "stack will deploy, but a class will find it busy. In Service Quotas, under AWS Lambda, ask for 1,000 "
            "concurrent executions.",
            file=sys.stderr,
        )
