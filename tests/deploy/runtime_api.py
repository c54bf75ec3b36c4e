"""Lambda's side of the runtime API, enough to hand awslambdaric one event."""

import json
import subprocess
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Thread

from tests.deploy.tools import LAMBDA_PYTHON

TIMEOUT_SECONDS = 120


def invoke(function_folder, event, variables):
    """Starts the built function cold, and gives its result."""
    events, results = Queue(), Queue()
    events.put(json.dumps(event).encode())
    with ThreadingHTTPServer(("127.0.0.1", 0), _handler(events, results)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        environment = variables | {
            "AWS_LAMBDA_RUNTIME_API": f"127.0.0.1:{server.server_port}",
            "AWS_EC2_METADATA_DISABLED": "true",
            "LAMBDA_TASK_ROOT": str(function_folder),
        }
        command = [LAMBDA_PYTHON, "-B", "-m", "awslambdaric", "app.handler"]
        with subprocess.Popen(command, cwd=function_folder, env=environment) as runtime:
            try:
                path, result = results.get(timeout=TIMEOUT_SECONDS)
            finally:
                runtime.kill()
                server.shutdown()
    assert path.endswith("/response"), result
    return result


def _handler(events, results):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            event = events.get()
            deadline = round((time.time() + TIMEOUT_SECONDS) * 1000)
            self.send_response(200)
            self.send_header("Lambda-Runtime-Aws-Request-Id", "request")
            self.send_header("Lambda-Runtime-Deadline-Ms", str(deadline))
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(event)))
            self.end_headers()
            self.wfile.write(event)

        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(202)
            self.end_headers()
            results.put((self.path, json.loads(body)))

    return Handler
