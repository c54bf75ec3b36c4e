"""Starts a built handler, answers one event, and leaves at once."""

import json
import os
import sys

import app

answer = app.handler(json.load(sys.stdin), None)
print(json.dumps({"status": answer["statusCode"]}), flush=True)
os._exit(0)
