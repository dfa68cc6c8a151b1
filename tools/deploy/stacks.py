"""Reads a deployed stack: its state, its parameters, and why it failed."""

import itertools
import re
import sys
from collections.abc import Mapping
from typing import Any

import boto3
from botocore.exceptions import ClientError

Stack = Mapping[str, Any]

# What CloudFormation says of a failed resource, and what to do about it.
REMEDIES = {
    "account must be verified": "CloudFront takes no distribution from an account that AWS has not verified. Open an "
    "Account and billing case with AWS Support, and quote this message.",
    "MemorySize": "A new account may have a lower limit on Lambda's memory than the 1,769 MB that searches use. Ask "
    "AWS Support to raise it.",
    "CNAME": "Another CloudFront distribution has DomainName. Remove the name there first.",
    "certificate": "CertificateArn must be an issued certificate in us-east-1 that covers DomainName.",
    "not authorized": "Deploy as an administrator: the stack creates roles.",
    "SnapStart|error occurred during function initialization": "A function failed before its snapshot, or the region "
    "has no SnapStart. Try a larger region, such as us-east-1.",
}


def describe(stack: str) -> Stack | None:
    try:
        return boto3.client("cloudformation").describe_stacks(StackName=stack)["Stacks"][0]
    except ClientError as error:
        if "does not exist" in str(error):
            return None
        raise


def parameters_of(stack: Stack | None) -> dict[str, str]:
    return {each["ParameterKey"]: each["ParameterValue"] for each in (stack or {}).get("Parameters", [])}


def model_variables(stack: str) -> None:
    """Prints NAME=value for each variable that the stack's functions have for their model."""
    parameters = parameters_of(describe(stack) or sys.exit(f"There is no stack called {stack}."))
    print(f"AWS_REGION={boto3.Session().region_name}")
    for name, value in parameters.items():
        if name.startswith("Model"):
            variable = re.sub("(?<=.)([A-Z])", r"_\1", name).upper()
            print(f"{variable}={value}")


def explain(stack: str) -> None:
    """Prints the causes of the last operation's failure, which SAM's table of events buries."""
    if not describe(stack):
        return
    pages = boto3.client("cloudformation").get_paginator("describe_stack_events").paginate(StackName=stack)
    newest_first = (event for page in pages for event in page["StackEvents"])
    for event in itertools.takewhile(lambda each: each.get("ResourceStatusReason") != "User Initiated", newest_first):
        reason = event.get("ResourceStatusReason", "")
        if event["ResourceStatus"].endswith("_FAILED") and "cancelled" not in reason:
            print(f"{event['LogicalResourceId']} failed: {reason}", file=sys.stderr)
            remedy = next((text for cause, text in REMEDIES.items() if re.search(cause, reason)), None)
            if remedy:
                print(f"  {remedy}", file=sys.stderr)
