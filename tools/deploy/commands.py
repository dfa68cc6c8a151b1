"""What the scripts need from AWS besides SAM. The first argument names one of the commands below."""

import sys
from collections.abc import Callable

import account
import site_bucket
import stacks
from botocore.exceptions import BotoCoreError, ClientError

COMMANDS: dict[str, Callable[..., None]] = {
    "region": account.region,
    "check": account.check,
    "explain": stacks.explain,
    "model": stacks.model_variables,
    "upload": site_bucket.upload,
    "empty": site_bucket.empty,
}

try:
    COMMANDS[sys.argv[1]](*sys.argv[2:])
except (BotoCoreError, ClientError) as error:
    sys.exit(f"AWS refused or did not answer: {error}")
