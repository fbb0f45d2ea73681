"""Writes what was trained as a small difference from the hub's file, which `tuning.js` applies.

`tuning.gz` holds one line of JSON, a list of [from, to, length], and then the bytes of our network. In each range,
the hub's bytes have been subtracted from ours, modulo 256. That leaves mostly zeros and ones, which compress well.
"""

import gzip
import hashlib
import json
from pathlib import Path

import numpy as np

from network import Array, write_network
from stock import PINS, fetch_stock_network

TUNING = Path(__file__).with_name("tuning.gz")


def write_tuning(weights: dict[str, Array]) -> None:
    stock = fetch_stock_network()
    network, derived = write_network(weights, stock)
    difference = np.frombuffer(network, np.uint8).copy()
    ranges = [[stock.file.index(old.tobytes()), network.index(new.tobytes()), new.nbytes] for new, old in derived]
    for source, target, length in ranges:
        difference[target : target + length] -= np.frombuffer(stock.file, np.uint8, length, source)
    TUNING.write_bytes(gzip.compress(f"{json.dumps(ranges)}\n".encode() + difference.tobytes(), mtime=0))

    pins = json.loads(PINS.read_text())
    pins["network"] |= {"bytes": len(network), "sha256": hashlib.sha256(network).hexdigest()}
    PINS.write_text(json.dumps(pins, indent=2) + "\n")
