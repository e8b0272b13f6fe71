"""Logs and replays: the `.kaiju` format, the move tree and its measures."""

from kaijulab.replay.replay import Replay, load_replay
from kaijulab.replay.tree import Node

__all__ = ["Node", "Replay", "load_replay"]
