"""scripts/deploy against moto, which makes the tables and the bucket, but no function, API or distribution."""

import json
import subprocess

import boto3
import pytest
import yaml
from conftest import PROJECT, free_port, serving, uses_sam_build


@pytest.fixture
def moto(monkeypatch):
    port = free_port()
    # moto finds a template's bucket in the path only under this name for the loopback address.
    monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://localhost:{port}")
    with serving(["moto_server", "-H", "127.0.0.1", "-p", str(port)], port, stderr=subprocess.DEVNULL):
        session = boto3.Session()
        # moto drops the tags of the stack that SAM would make for its uploads, and SAM then disowns it.
        uploads = {"Type": "AWS::S3::Bucket", "Properties": {"BucketName": "uploads"}}
        session.client("cloudformation").create_stack(
            StackName="aws-sam-cli-managed-default",
            Tags=[{"Key": "ManagedStackSource", "Value": "AwsSamCli"}],
            TemplateBody=json.dumps(
                {"Resources": {"Uploads": uploads}, "Outputs": {"SourceBucket": {"Value": "uploads"}}}
            ),
        )
        yield session


@uses_sam_build
def test_deploys_the_stack_uploads_the_site_and_deletes_both(moto):
    s3 = moto.client("s3")
    deploy = [PROJECT / "scripts/deploy", "--stack", "school"]

    subprocess.run([*deploy, "CorsOrigins=https://a.example, https://b.example"], check=True)

    stack = moto.client("cloudformation").describe_stacks(StackName="school")["Stacks"][0]
    parameters = {each["ParameterKey"]: each["ParameterValue"] for each in stack["Parameters"]}
    assert parameters["CorsOrigins"] == "https://a.example, https://b.example"
    # CloudFormation reads neither YAML's aliases nor its merges.
    uploaded = moto.client("cloudformation").get_template(StackName="school")["TemplateBody"]
    assert not [token for token in yaml.scan(uploaded) if isinstance(token, yaml.AliasToken)] and "<<" not in uploaded
    assert len(moto.client("dynamodb").list_tables()["TableNames"]) == 5

    (bucket,) = (each["Name"] for each in s3.list_buckets()["Buckets"] if each["Name"] != "uploads")
    keys = [each["Key"] for each in s3.list_objects_v2(Bucket=bucket)["Contents"]]
    page = s3.head_object(Bucket=bucket, Key="index.html")
    script = s3.head_object(Bucket=bucket, Key=next(key for key in keys if key.endswith(".js")))
    assert (page["ContentType"], page["CacheControl"]) == ("text/html; charset=utf-8", "no-cache")
    assert script["ContentType"].startswith("text/javascript") and "immutable" in script["CacheControl"]

    subprocess.run([*deploy, "--delete"], check=True)

    assert [each["Name"] for each in s3.list_buckets()["Buckets"]] == ["uploads"]
