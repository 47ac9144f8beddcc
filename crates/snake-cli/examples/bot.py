#!/usr/bin/env python3
"""A Snake bot. `bot.py` plays over stdin and stdout; `bot.py 8000` is a Battlesnake server."""
import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def move(state: dict[str, Any]) -> dict[str, str]:
    """Heads for the nearest food, and looks only one cell ahead."""
    board, head = state["board"], state["you"]["head"]
    taken = board["hazards"] + [cell for snake in board["snakes"] for cell in snake["body"]]

    def merit(way: str) -> tuple[bool, int]:
        x, y = head["x"] + STEPS[way][0], head["y"] + STEPS[way][1]
        is_safe = 0 <= x < board["width"] and 0 <= y < board["height"] and {"x": x, "y": y} not in taken
        distance = min((abs(food["x"] - x) + abs(food["y"] - y) for food in board["food"]), default=0)
        return is_safe, -distance

    return {"move": max(STEPS, key=merit)}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.reply({"apiversion": "1"})

    def do_POST(self) -> None:
        state = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.reply(move(state) if self.path == "/move" else {})

    def reply(self, answer: dict[str, str]) -> None:
        self.send_response_only(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())


if __name__ == "__main__":
    if len(sys.argv) > 1:
        ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
    for line in sys.stdin:
        print(json.dumps(move(json.loads(line))), flush=True)
