"""The dive's bank of prompts."""
