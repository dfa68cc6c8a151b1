"""scripts/sam-local with stand-ins for Docker and SAM, since the tests have no Docker engine."""

import os
import platform
import time

import requests
from conftest import free_port, serving

# Its API answers with the arguments and variables that it was given, and the request that reached it.
SAM = """
import http.server, json, sys
if sys.argv[1] == "build": sys.exit()
flag = lambda name: sys.argv[sys.argv.index(name) + 1]
class Echo(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        reply = {"path": self.path, "body": body, "token": self.headers["Authorization"], "arguments": sys.argv}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({**reply, **json.load(open(flag("--env-vars")))["Parameters"]}).encode())
http.server.HTTPServer(("127.0.0.1", int(flag("--port"))), Echo).serve_forever()
"""


def test_puts_the_site_before_sam_and_leads_containers_to_the_database(site, local_data, tmp_path):
    for name, program in {"docker": "#!/bin/sh\necho Docker Desktop", "sam": "#!/usr/bin/env python3" + SAM}.items():
        (tmp_path / name).write_text(program)
        (tmp_path / name).chmod(0o755)
    database, port = (local_data / "endpoint").read_text(), free_port()
    command = ["scripts/sam-local", "--port", str(port), "--data", tmp_path, "--dynamodb", database]

    with serving(command, port, env={**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}):
        url, headers = f"http://127.0.0.1:{port}", {"Authorization": "Bearer x"}
        while (reply := requests.post(f"{url}/ru/api/solver?a=1", "{}", headers=headers)).status_code == 503:
            time.sleep(0.05)
        page = requests.get(f"{url}/ru/solver")

    seen = reply.json()
    assert (seen["path"], seen["body"], seen["token"]) == ("/ru/api/solver?a=1", "{}", "Bearer x")
    assert seen["DYNAMODB_ENDPOINT"] == database.replace("127.0.0.1", "host.docker.internal")
    assert f"Architecture={platform.machine().replace('aarch64', 'arm64')}" in seen["arguments"]
    assert "<html" in page.text
