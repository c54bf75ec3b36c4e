"""Starts each new version of a function during a deploy, and fails the deploy if one cannot.

It uses only what Lambda's runtime provides, so it runs however the other functions were built.
"""

import json
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import boto3
import urllib3
from botocore.config import Config

MACHINES = {"arm64": "aarch64", "x86_64": "x86_64"}
MAX_CAUSE = 500

# urllib3 warns of each retry with the URL, and CloudFormation's is a credential.
logging.getLogger("urllib3.connectionpool").setLevel(logging.ERROR)


def handler(event: dict[str, Any], context: object) -> None:
    """Always answers, since silence would leave the stack hanging."""
    try:
        reason = "" if event["RequestType"] == "Delete" else _check(event)
    except Exception as error:
        reason = f"The new functions could not be tried: {error}"[:MAX_CAUSE]
    reply = {name: event[name] for name in ("StackId", "RequestId", "LogicalResourceId")} | {
        "PhysicalResourceId": "start-check",
        "Status": "FAILED" if reason else "SUCCESS",
        "Reason": reason,
    }
    try:
        with urllib3.PoolManager(timeout=5) as http:
            retries = urllib3.Retry(4, backoff_factor=0.5, status_forcelist=(500, 502, 503))
            http.request("PUT", event["ResponseURL"], body=json.dumps(reply), retries=retries)
    except urllib3.exceptions.HTTPError:
        raise ConnectionError("CloudFormation could not be answered") from None


def _check(event: dict[str, Any]) -> str:
    """Gives the reason to roll back, if there is one."""
    architecture = event["ResourceProperties"]["Architecture"]
    versions = _new_versions(event)
    client = boto3.client("lambda", config=Config(retries={"mode": "standard"}))
    # Few at once, since a new account may run only ten functions, and players need some.
    with ThreadPoolExecutor(2) as pool:
        causes = pool.map(lambda arn: _fault(client, arn, architecture), versions.values())
    faults = {name: cause for name, cause in zip(versions, causes, strict=True) if cause}
    if not faults:
        return ""
    return (
        f"{', '.join(faults)} cannot start: {next(iter(faults.values()))}. Players saw no change. "
        f"Mend any file named here, run `ARCHITECTURE={architecture} sam build`, and deploy again."
    )


def _new_versions(event: dict[str, Any]) -> dict[str, str]:
    """A rollback goes to older ones, and must not fail: that would lock the stack."""
    before = event.get("OldResourceProperties", {}).get("Versions", {})
    return {
        name: arn
        for name, arn in event["ResourceProperties"]["Versions"].items()
        if name not in before or _number(arn) > _number(before[name])
    }


def _number(version_arn: str) -> int:
    return int(version_arn.rpartition(":")[2])


def _fault(client: Any, version_arn: str, architecture: str) -> str | None:
    response = client.invoke(FunctionName=version_arn, Payload=json.dumps({"StartCheck": True}))
    result = json.load(response["Payload"])
    if "FunctionError" in response:
        return " ".join(str(result.get("errorMessage") or result).split())[:MAX_CAUSE]
    if result.get("machine") != MACHINES[architecture]:
        return f"it runs on {result.get('machine')}, and the stack's Architecture is {architecture}"
    return None
