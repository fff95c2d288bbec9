"""Passes frames between two network devices, as late as it is told to. Not every kernel has netem.

Each line of input is a delay in milliseconds, or `cut`. It prints a line when it has obeyed.
"""

import collections
import os
import select
import socket
import sys
import time

EVERY_PROTOCOL = 3

ends = []
for device in sys.argv[1:]:
    ends.append(socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(EVERY_PROTOCOL)))
    ends[-1].bind((device, 0))

delay = 0.0
waiting = collections.deque()
print("ready", flush=True)
while True:
    while waiting and waiting[0][0] <= time.monotonic():
        _, end, frame = waiting.popleft()
        end.send(frame)
    patience = max(waiting[0][0] - time.monotonic(), 0) if waiting else None
    for source in select.select([0, *ends], [], [], patience)[0]:
        if source == 0:
            order = os.read(0, 100).strip()
            if not order:
                sys.exit()
            delay = None if order == b"cut" else int(order) / 1000
            print("done", flush=True)
        else:
            frame = source.recv(65536)
            if delay is not None:
                waiting.append((time.monotonic() + delay, ends[1 - ends.index(source)], frame))
