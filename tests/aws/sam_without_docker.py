"""The real SAM CLI, whose containers are processes on the loopback address. $EMULATOR is the runtime emulator."""

import os
import signal
import subprocess
import threading
from pathlib import Path
from unittest.mock import Mock

from conftest import lambda_command
from samcli.cli.main import cli
from samcli.commands.local.cli_common import invoke_context
from samcli.lib.utils import file_observer
from samcli.local.docker.container import Container
from samcli.local.lambdafn import runtime


class Process(Container):
    """Gets only the variables that SAM chose, and can resolve only the host names that SAM would give Docker."""

    def __init__(self, _runtime, _image, handler, _package, _config, code, *_, memory_mb, env_vars, extra_hosts, **__):
        super().__init__(None, None, None, code, container_host="127.0.0.1")
        emulator = Path(os.environ["EMULATOR"])
        hosts = emulator.with_name(f"hosts-{self.rapid_port_host}")
        hosts.write_text("".join(f"127.0.0.1 {name}\n" for name, at in extra_hosts.items() if at == "host-gateway"))
        options = (f"-Xmx{memory_mb}m", f"-Djdk.net.hosts.file={hosts}")
        self.process = subprocess.Popen(
            lambda_command(emulator, self.rapid_port_host, code, handler, *options),
            env={name: str(value) for name, value in env_vars.items()},
        )
        self._concurrency_semaphore = threading.Semaphore()

    def is_created(self):
        return True

    def is_running(self):
        return self.process.poll() is None

    def start_logs_thread_if_not_alive(self, _stderr):
        """The process writes to SAM's own output, so there is no log to wait for."""
        self._logs_thread_event = threading.Event()
        self._logs_thread_event.set()


class Processes:
    def __init__(self, **_):
        pass

    def create(self, _container, _context):
        pass

    def stop(self, container):
        container.process.send_signal(signal.SIGTERM)


runtime.LambdaContainer = Process
# It would ask Docker to report changed images.
file_observer.ImageObserver = Mock()
invoke_context.ContainerManager = Processes
cli(prog_name="sam")
