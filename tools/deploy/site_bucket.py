"""Fills and empties the bucket that holds a stack's site."""

import mimetypes
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import boto3

# Those that Python does not know, or that differ from one machine's table to another's.
TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json", ".woff2": "font/woff2"}


def bucket_of(stack: str) -> str | None:
    """A stack whose creation failed may have none."""
    pages = boto3.client("cloudformation").get_paginator("list_stack_resources").paginate(StackName=stack)
    resources = (resource for page in pages for resource in page["StackResourceSummaries"])
    live = (resource for resource in resources if not resource["ResourceStatus"].startswith("DELETE"))
    return next((each.get("PhysicalResourceId") for each in live if each["LogicalResourceId"] == "SiteBucket"), None)


def address(stack: str) -> None:
    outputs = boto3.client("cloudformation").describe_stacks(StackName=stack)["Stacks"][0].get("Outputs", [])
    url = next((output["OutputValue"] for output in outputs if output["OutputKey"] == "SiteUrl"), None)
    print(f"Wordyard is at {url}" if url else f"The site is uploaded, but {stack} has no output SiteUrl.")


def upload(stack: str, folder: str) -> None:
    """Assets go before the pages that name them. Older ones stay, since open tabs still load them."""
    bucket, s3 = bucket_of(stack) or sys.exit(f"{stack} has no site bucket."), boto3.client("s3")
    files = {path.relative_to(folder).as_posix(): path for path in Path(folder).rglob("[!.]*") if path.is_file()}
    last = ["index.html", "sw.js"]

    def put(key: str) -> None:
        kind = TYPES.get(files[key].suffix) or mimetypes.guess_type(key)[0] or "application/octet-stream"
        s3.put_object(
            Bucket=bucket,
            Key=key,
            Body=files[key].read_bytes(),
            ContentType=f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
            CacheControl="public, max-age=31536000, immutable" if key.startswith("assets/") else "no-cache",
        )

    # The picture library is over a thousand small files.
    with ThreadPoolExecutor(max_workers=10) as pool:
        list(pool.map(put, files.keys() - last))
    for key in filter(files.__contains__, last):
        put(key)
    address(stack)


def empty(stack: str) -> None:
    """CloudFormation deletes only an empty bucket."""
    if bucket := bucket_of(stack):
        boto3.resource("s3").Bucket(bucket).objects.all().delete()
