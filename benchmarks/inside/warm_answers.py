"""Times a built handler on a third guess, with DynamoDB's answers coming from memory."""

import json
import sys
import time
from statistics import median

import app
from botocore.awsrequest import AWSResponse
from botocore.httpsession import URLLib3Session

given = json.load(sys.stdin)
real_send = URLLib3Session.send


class Canned:
    def __init__(self, body):
        self.body = body

    def stream(self):
        yield self.body


def send(session, request):
    target = request.headers.get("X-Amz-Target")
    if target is None:
        return real_send(session, request)
    body = given["stored"].encode() if target.endswith(b"GetItem") else b"{}"
    return AWSResponse(request.url, 200, {}, Canned(body))


URLLib3Session.send = send
times = []
for _ in range(1000):
    start = time.perf_counter()
    answer = app.handler(given["event"], None)
    times.append((time.perf_counter() - start) * 1000)
    assert answer["statusCode"] == 200, answer
print(json.dumps({"ms": median(times)}))
