"""Deciding: plain functions from readings and memory to events. No I/O; the time is an argument."""
