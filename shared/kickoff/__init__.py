"""Kickoff: a serverless back end for daily puzzle games."""
