"""What the scripts tell an operator before and after a deployment, with a loopback stand-in for AWS's answers."""

import json
import os
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

import pytest
from conftest import PROJECT

NO_STACK = "<ErrorResponse><Error><Message>Stack with id wordyard does not exist</Message></Error></ErrorResponse>"


def members(*items):
    return "".join(f"<member>{''.join(f'<{k}>{v}</{k}>' for k, v in item.items())}</member>" for item in items)


def stack(status="CREATE_COMPLETE", **parameters):
    values = members(*({"ParameterKey": name, "ParameterValue": value} for name, value in parameters.items()))
    return f"<Stacks>{members({'StackStatus': status, 'Parameters': values})}</Stacks>"


@pytest.fixture
def aws(monkeypatch):
    """The results that it gives, by action or by the last part of a path. Any other call finds no stack."""
    results = {"GetCallerIdentity": "", "account-settings": {"AccountLimit": {"ConcurrentExecutions": 1000}}}

    class StandIn(BaseHTTPRequestHandler):
        def do_POST(self):
            form = parse_qs(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode())
            (call,) = form.get("Action", [self.path.rstrip("/").rpartition("/")[2]])
            result = results.get(call)
            body = json.dumps(result) if isinstance(result, dict) else f"<R><{call}Result>{result}</{call}Result></R>"
            self.send_response(400 if result is None else 200)
            self.end_headers()
            self.wfile.write((NO_STACK if result is None else body).encode())

        do_GET = do_POST

    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{server.server_port}")
        yield results
        server.shutdown()


def run(*command):
    return subprocess.run(
        command, cwd=PROJECT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )


def test_a_new_accounts_concurrency_is_a_warning(aws):
    aws["account-settings"] = {"AccountLimit": {"ConcurrentExecutions": 10}}

    checked = run("scripts/deploy", "--check", "Scale=class", "CorsOrigins=https://a.example, https://b.example")

    assert checked.returncode == 0, checked.stdout
    assert "only 10 Lambda functions at once" in checked.stdout


def test_everything_that_would_stop_a_deployment_is_said_at_once_and_before_the_build(aws):
    aws["DescribeStacks"] = stack("ROLLBACK_COMPLETE", DomainName="words.example.org")
    certificate = "CertificateArn=arn:aws:acm:eu-west-1:1:certificate/a"

    refused = run(
        "scripts/deploy", "Scale=town", "AlarmMail=a", "ModelDailyCap=x", "ModelProvider=bedrock", certificate
    )

    assert refused.returncode == 1
    assert refused.stdout.splitlines() == [
        "Scale must be one of class, school, public, not town.",
        "There is no parameter AlarmMail. Did you mean AlarmEmail?",
        r"ModelDailyCap must match \d+, and x does not.",
        "DomainName needs the CertificateArn of an ACM certificate in us-east-1, whatever the stack's region.",
        "ModelProvider=bedrock needs ModelId.",
        "wordyard is ROLLBACK_COMPLETE and cannot be updated. Remove it with: scripts/deploy --stack wordyard --delete",
    ]


def test_a_failure_is_explained_by_its_own_cause_alone(aws):
    newest_first = [
        ("Logs", "CREATE_FAILED", "Resource creation cancelled"),
        ("Distribution", "CREATE_FAILED", "Your account must be verified before you can add new CloudFront resources."),
        ("wordyard", "CREATE_IN_PROGRESS", "User Initiated"),
        ("Earlier", "CREATE_FAILED", "An older fault"),
    ]
    names = ("LogicalResourceId", "ResourceStatus", "ResourceStatusReason")
    events = members(*(dict(zip(names, event, strict=True)) for event in newest_first))
    aws.update(DescribeStacks=stack(), DescribeStackEvents=f"<StackEvents>{events}</StackEvents>")

    cause, remedy = run(".venv/bin/python", "-B", "tools/deploy/commands.py", "explain", "wordyard").stdout.splitlines()

    assert cause.startswith("Distribution failed: Your account") and "AWS Support" in remedy


def test_check_model_tries_the_model_of_a_deployed_stack(aws):
    terms = [
        {"term": term, "definition": f"Something by a river, {n}"}
        for n, term in enumerate(["delta", "meander", "estuary"])
    ]
    aws["completions"] = {"choices": [{"finish_reason": "stop", "message": {"content": json.dumps(terms)}}]}
    aws["DescribeStacks"] = stack(
        ModelProvider="openai", ModelId="small", ModelUrl=os.environ["AWS_ENDPOINT_URL"], ModelKeyParameter=""
    )

    checked = run("scripts/check-model", "--stack", "wordyard")

    assert checked.returncode == 0, checked.stdout
    assert "delta, meander, estuary" in checked.stdout
