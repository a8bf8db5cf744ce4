"""TEMPORARY"""

from pikprint.messages import in_runs

__all__ = ["in_runs"]
