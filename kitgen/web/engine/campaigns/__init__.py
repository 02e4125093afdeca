"""Campaigns as the editor's files: their plan, their results, and how they pass between players."""
