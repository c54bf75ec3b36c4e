"""The baseline: a Powertools handler that makes a guess's calls and does nothing with them."""

import json
import os

import boto3
from aws_lambda_powertools import Logger
from aws_lambda_powertools.event_handler import APIGatewayHttpResolver
from pydantic import BaseModel

app = APIGatewayHttpResolver()
logger = Logger()
s3 = boto3.client("s3", endpoint_url=os.environ["EMULATOR_URL"])
dynamodb = boto3.client("dynamodb", endpoint_url=os.environ["EMULATOR_URL"])
files: list[bytes] = []


class Move(BaseModel):
    turn: int
    guess: str


@app.post("/api/puzzles/<puzzle>/guesses")
def guess(puzzle: str) -> dict[str, int]:
    move = Move.model_validate_json(app.current_event.decoded_body or "")
    if not files:
        for name in json.loads(os.environ["VAULT_KEYS"]):
            files.append(s3.get_object(Bucket=os.environ["VAULT_BUCKET"], Key=name)["Body"].read())
    table = os.environ["TABLE_NAME"]
    key = {"pk": {"S": app.current_event.headers["authorization"]}, "sk": {"S": puzzle}}
    dynamodb.get_item(TableName=table, Key=key, ConsistentRead=True)
    dynamodb.put_item(
        TableName=table,
        Item={**key, "play": {"B": bytes(400)}, "revision": {"N": "1"}, "expires": {"N": "1"}},
        ConditionExpression="attribute_not_exists(pk)",
    )
    return {"turn": move.turn}


def handler(event, context):
    return app.resolve(event, context)
