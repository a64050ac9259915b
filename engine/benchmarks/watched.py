"""A campaign as a child process, watched through --progress jsonl and Linux's /proc."""

import json
import os
import subprocess
import threading
from pathlib import Path

FUZZ = Path(__file__).resolve().parents[2] / "fuzz"


class Campaign:
    def __init__(self, fuzz, apk, out, flags):
        self.progress = {"phase": "preparing", "seconds": 0, "events": 0}
        self.findings = {}
        self.log = Path(f"{out}.log")
        self.log.parent.mkdir(parents=True, exist_ok=True)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [fuzz, "--apk", apk, "--out", out, "--progress", "jsonl", *flags], stdout=subprocess.PIPE, stderr=log
            )
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    def _read(self):
        for text in self.process.stdout:
            # A kill can cut the last line short, and the JVM or a profiler may print lines of its own.
            line = json.loads(text) if text.startswith(b"{") and text.endswith(b"}\n") else {"type": ""}
            if line["type"] == "progress":
                self.progress = line
            elif line["type"] == "finding":
                self.findings[line["id"]] = line["status"]

    def ended_within(self, seconds):
        try:
            self.process.wait(seconds)
        except subprocess.TimeoutExpired:
            return False
        self.reader.join()
        return True

    def stop(self):
        """Lets it write its reports, which a kill does not."""
        self.process.terminate()
        self.ended_within(None)

    def descendants(self):
        parents = {int(pid): int(status(pid).get("PPid", 0)) for pid in os.listdir("/proc") if pid.isdigit()}
        found = [self.process.pid]
        for parent in found:
            found.extend(pid for pid in parents if parents[pid] == parent)
        return found[1:]

    def workers(self):
        return [pid for pid in self.descendants() if status(pid).get("Name") == "java"]

    def __enter__(self):
        return self

    def __exit__(self, *unused):
        self.process.kill()
        self.process.wait()


def status(pid):
    """The first word of each line of a process's status. Empty if it is gone."""
    try:
        lines = [line.split() for line in Path(f"/proc/{pid}/status").read_text().splitlines()]
    except OSError:
        return {}
    return {words[0].rstrip(":"): words[1] for words in lines if len(words) > 1}


def is_alive(pid):
    return status(pid).get("State", "Z") != "Z"
