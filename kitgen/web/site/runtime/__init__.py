"""Runs in the browser, between the Web Worker and the engine."""
